package org.headnote.research;

import com.google.common.collect.Iterables;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.headnote.corpus.Corpus;
import org.headnote.crawler.india.KanoonApi;
import org.headnote.schemas.DocumentType;

/** The ids of IndiaKanoon and India Code, which name a held copy from any source that gives their address. */
public final class IndianIds {
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final String INDIA_CODE = "india-code:";

    private IndianIds() {}

    /** What to resolve. A number alone is IndiaKanoon's, and a UUID is India Code's. */
    static String handle(String given, Corpus corpus) {
        String id = given.strip();
        if (UUID.matcher(id).matches() && corpus.withHandle(id).isEmpty()) {
            String uuid = id.toLowerCase(Locale.ROOT);
            return corpus.withHandle(INDIA_CODE + uuid).isEmpty()
                    ? "https://indiacode.gov.in/items/" + uuid
                    : INDIA_CODE + uuid;
        }
        return KanoonApi.id(id).map(KanoonApi::page).orElse(id);
    }

    /** IndiaKanoon's number or India Code's UUID where there is one, and otherwise a name that Headnote knows it by. */
    public static String of(Authority authority) {
        return authority.sources().isEmpty() || isProvision(authority)
                ? authority.id()
                : number(authority)
                        .orElseGet(() -> authority.id().startsWith(INDIA_CODE)
                                ? authority.id().substring(INDIA_CODE.length())
                                : authority.sources().getFirst().ref());
    }

    public static String of(Lead lead) {
        String url = lead.url();
        return url == null
                ? Iterables.getFirst(lead.citations(), lead.title())
                : KanoonApi.id(url).map(String::valueOf).orElse(url);
    }

    static Optional<String> number(Authority authority) {
        return authority.sources().stream()
                .filter(_ -> !isProvision(authority))
                .map(Authority.Copy::url)
                .filter(Objects::nonNull)
                .flatMap(url -> KanoonApi.id(url).stream())
                .map(String::valueOf)
                .findFirst();
    }

    /** A provision's id is its citation, and its sources are those of its whole Act. */
    private static boolean isProvision(Authority authority) {
        return authority.type() != DocumentType.CASE && authority.citations().contains(authority.id());
    }
}
