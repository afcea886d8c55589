package org.headnote.readers.caption;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.headnote.citations.Country;
import org.headnote.readers.Loose;
import org.headnote.schemas.Layout;
import org.jspecify.annotations.Nullable;

/** Tells when a printed judgment has lost its last pages, so that a pinpoint past them is not called wrong. */
final class Ending {
    private static final int LAST_CHARACTERS = 1500;
    private static final int SHORTEST_SENTENCE = 100;
    private static final Pattern UNFINISHED = Pattern.compile("\\b[a-z]+[,:]?$");
    /** New Zealand's judgments close with a signature or a list of the lawyers. */
    private static final Pattern SIGNED = Pattern.compile(
            "(?m)\\b(?i:solicitors?|counsel|copy to|copies to) ?(?::|$)|^.{0,80}\\b(?:C?J|P|Judge(?: \\S+){0,4}|Registrar)\\.?$");

    private Ending() {}

    static Optional<String> doubt(Loose loose, @Nullable Country country) {
        List<Layout.Block> body = loose.layout().blocks().stream()
                .filter(block -> block.footnote() == null)
                .toList();
        if (loose.layout().pages().isEmpty() || body.isEmpty()) {
            return Optional.empty();
        }
        Layout.Block last = body.getLast();
        int from = Math.max(0, last.end() - LAST_CHARACTERS);
        String words = loose.text().substring(Math.max(from, last.start()), last.end());
        boolean signed = SIGNED.matcher(loose.text()).region(from, last.end()).find();
        if (!signed
                && words.length() >= SHORTEST_SENTENCE
                && Front.PROSE.matcher(words).find()
                && UNFINISHED.matcher(words).find()) {
            return Optional.of("The text stops in the middle of a sentence, so its last pages may be missing.");
        }
        return country == Country.NZ && !signed
                ? Optional.of(
                        "The text ends with no signature or list of solicitors, so its last pages may be missing.")
                : Optional.empty();
    }
}
