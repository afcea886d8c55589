package org.headnote.research;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cursors are minted here and carry all their state, so that any server can honour one. */
final class Cursors {
    private Cursors() {}

    static String encode(String state) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(state.getBytes(UTF_8));
    }

    static MatchResult decode(String cursor, Pattern shape) {
        try {
            Matcher state = shape.matcher(new String(Base64.getUrlDecoder().decode(cursor), UTF_8));
            if (state.matches()) {
                return state;
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(unknown(), e);
        }
        throw new IllegalArgumentException(unknown());
    }

    private static String unknown() {
        return "that cursor did not come from this tool: pass one back unchanged, or leave it out to start again";
    }
}
