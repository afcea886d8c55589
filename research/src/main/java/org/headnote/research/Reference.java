package org.headnote.research;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Enactment;
import org.headnote.citations.FullCitation;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.citations.Unit;
import org.headnote.corpus.Corpus;
import org.jspecify.annotations.Nullable;

/** What a caller gave as a citation: citations of a case, its name, both, or legislation. */
record Reference(String text, @Nullable String name, List<FullCitation> mentions, List<Provision> provisions) {
    private static final Pattern CLOSING_YEAR = Pattern.compile("[(\\[](1[6-9]\\d\\d|20\\d\\d)[)\\]]\\.?$");
    private static final Pattern UNCAPITALISED =
            Pattern.compile("(?<![\\w(])(?!(?:of|and|the|for|ss|rr)\\b)[a-z]{2,}\\b");
    private static final Pattern PLACED = Pattern.compile(
            "(.{3,300}?)(?:,? (\\d{4}))?(?: \\((\\p{L}{2,3})\\))?,? ((?:sch|pt|s|reg|cl|r|art|item)\\.? \\d.{0,60})");
    private static final Pattern LETTERED =
            Pattern.compile(",? (\\p{L}{1,11})\\.? ([A-Z][A-Z\\d.]{0,9})(?<!\\.)(?![a-z])");
    private static final Pattern LABELS = Pattern.compile("(?:\\([\\w.]{1,12}\\)){1,9}$");
    static final int LONGEST = 4000;
    /** AustLII, NZLII and the Federal Court put the neutral citation in a judgment's path. */
    private static final Pattern LII = Pattern.compile(
            "(?i)(?:austlii\\.edu\\.au|nzlii\\.org)/.*?cases/(?:[a-z]+/)?(\\w+)/(\\d{4})/(\\d{1,5})\\b");

    private static final Pattern FEDERAL_COURT =
            Pattern.compile("(?i)fedcourt\\.gov\\.au/.*/(\\d{4})([a-z]+)0*(\\d{1,5})\\b");
    private static final Pattern COURTLISTENER = Pattern.compile("(?i)courtlistener\\.com/opinion/(\\d+)");

    static Reference of(String given) {
        String text = given.strip();
        if (text.isEmpty() || text.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "give a citation, case name, URL or id, of up to %,d characters".formatted(LONGEST));
        }
        if (isUrl(text)) {
            return ofUrl(text);
        }
        List<FullCitation> mentions = CitationFinder.parse(text, null);
        Reading law = legislation(text);
        // "Marsh v Fences Act Tribunal" is a case, and "12 O.S. 2011, § 95" is not.
        if (law.mentions().stream()
                                        .mapToInt(mention -> mention.end() - mention.start())
                                        .sum()
                                * 2
                        > text.length()
                && !CaseName.isFormal(text)
                && !law.authorities().isEmpty()
                && law.authorities().stream().allMatch(Provision.class::isInstance)) {
            return new Reference(
                    text,
                    null,
                    List.of(),
                    law.authorities().stream()
                            .map(cited -> lettered(
                                    (Provision) cited,
                                    text.substring(law.mentions().getLast().end())))
                            .toList());
        }
        // Typed alone, everything before the citation is the name, whatever its letter case.
        String name = (mentions.isEmpty()
                        ? CLOSING_YEAR.matcher(text).replaceFirst("")
                        : text.substring(0, mentions.getFirst().citationStart()))
                .replaceAll("(?:[\\s,;:*_]|\\((?![^()]{0,200}\\)))++", " ")
                .strip();
        return new Reference(text, name.codePoints().anyMatch(Character::isLetter) ? name : null, mentions, List.of());
    }

    /** As {@link #of(String)}, but knowing the titles held, which no grammar of citations can all foresee. */
    static Reference of(String given, Corpus corpus) {
        Reference read = of(given);
        Matcher placed = PLACED.matcher(read.text);
        if (!read.mentions.isEmpty() || !placed.matches()) {
            return read;
        }
        var written = new Enactment(
                placed.group(1),
                placed.group(2) == null ? 0 : Integer.parseInt(placed.group(2)),
                Optional.ofNullable(placed.group(3))
                        .flatMap(Jurisdiction::named)
                        .orElse(null));
        boolean understood = read.provisions.stream()
                .anyMatch(cited -> cited.enactment().key().equals(written.key()));
        return understood
                        || (placed.group(3) != null && written.jurisdiction() == null)
                        || Versions.meant(written, corpus).isEmpty()
                ? read
                : within(written, placed.group(4));
    }

    /** A provision of a known enactment: "sch 2 s 18(1)", or just "18". */
    static Reference within(Enactment enactment, String place) {
        Reference read = of("Placeholder Act 1900 " + place.strip().replaceFirst("^(?=\\d)", "s "));
        if (read.provisions.size() != 1 || read.provisions.getFirst().levels().isEmpty()) {
            throw new IllegalArgumentException("name one provision, such as \"s 6(1)\" or \"sch 2 cl 18\"");
        }
        return new Reference(
                read.text,
                null,
                List.of(),
                List.of(new Provision(enactment, read.provisions.getFirst().levels())));
    }

    /** In running text a number must start with a digit. Typed alone, "sch 1 cl B2" must not be taken for the whole schedule. */
    private static Provision lettered(Provision read, String rest) {
        Matcher level = LETTERED.matcher(rest);
        Optional<Unit> unit =
                level.lookingAt() ? Unit.named(level.group(1).toLowerCase(Locale.ROOT)) : Optional.empty();
        return unit.map(known -> new Provision(
                        read.enactment(),
                        Stream.concat(read.levels().stream(), Stream.of(new Provision.Level(known, level.group(2))))
                                .toList()))
                .orElse(read);
    }

    static boolean isUrl(String text) {
        return text.regionMatches(true, 0, "http", 0, 4) && text.contains("://") && text.indexOf(' ') < 0;
    }

    private static Reference ofUrl(String url) {
        Matcher cluster = COURTLISTENER.matcher(url);
        if (cluster.find()) {
            return new Reference("courtlistener:" + cluster.group(1), null, List.of(), List.of());
        }
        Matcher lii = LII.matcher(url);
        Matcher federal = FEDERAL_COURT.matcher(url);
        String citation = lii.find()
                ? "[%s] %s %s".formatted(lii.group(2), lii.group(1), lii.group(3))
                : federal.find() ? "[%s] %s %s".formatted(federal.group(1), federal.group(2), federal.group(3)) : "";
        return new Reference(url, null, CitationFinder.parse(citation, null), List.of());
    }

    /** The year in "Mapp v. Ohio (1961)", with or without a citation between; 0 if there is none. */
    int closingYear() {
        Matcher year = CLOSING_YEAR.matcher(text);
        return !mentions.isEmpty()
                ? mentions.getFirst().trimmings().year()
                : year.find() ? Integer.parseInt(year.group(1)) : 0;
    }

    List<Citation> citations() {
        return mentions.stream()
                .flatMap(mention -> mention.citations().stream())
                .toList();
    }

    List<String> keys() {
        return citations().stream().map(Citation::key).distinct().toList();
    }

    /** A title is known by its capitals, which someone typing in a hurry leaves out. */
    static Reading legislation(String typed) {
        return Reading.of(
                typed.equals(typed.toLowerCase(Locale.ROOT))
                        ? UNCAPITALISED
                                .matcher(typed)
                                .replaceAll(word -> word.group().matches("ipc|crpc|cpc|bnss?|usc|cfr")
                                        ? word.group().toUpperCase(Locale.ROOT)
                                        : Character.toUpperCase(word.group().charAt(0))
                                                + word.group().substring(1))
                        : typed,
                null);
    }

    /** The subsections that it names, such as "(3)(b)" or "(Secondly)"; null if it names none. */
    @Nullable
    String subsections() {
        Matcher labels = LABELS.matcher(text);
        if (provisions.isEmpty() || provisions.getFirst().levels().isEmpty()) {
            return null;
        }
        return labels.find()
                        && text.substring(0, labels.start())
                                .endsWith(
                                        provisions.getFirst().levels().getLast().number())
                ? labels.group()
                : legislation(text).mentions().getFirst().pinpoint().text();
    }
}
