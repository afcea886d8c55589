package org.headnote.readers.caption;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.headnote.citations.Citation;
import org.headnote.citations.CitationFinder;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.FullCitation;
import org.jspecify.annotations.Nullable;

/**
 * The citation that a judgment gives for itself.
 *
 * @param name the case's name, if that is written before it
 * @param after what follows it, which is often the date
 */
record OwnCitation(List<Citation> citations, @Nullable String name, String after) {
    private static final Pattern LABEL =
            Pattern.compile("(?im)^(?:(?:medium )?neutral citation(?: no\\.?| number)?|citation|cite as|mnc)\\s?:\\s?");
    private static final Pattern ANOTHER = Pattern.compile(
            "(?i)\\b(?:appeal(?:ed)? from|appeal against|under appeal|arising (?:out|from)|review of|leave to appeal|related|previous|first instance|court below|lower court|impugned|see|cf)\\b");
    /** What may share a line with a judgment's own citation: a date, a registry's stamp, or more of the caption. */
    private static final Pattern ALONE = Pattern.compile(
            "\\]?\\.? ?(?:\n|$|[(\\[]?\\d{1,2} [A-Z][a-z]+ \\d{4}|Date\\b|[A-Z]{2}|[A-Z]\\d+/|[\\d-]+[/ ])");

    private static final Pattern NAMED =
            Pattern.compile("\\s[vV]s?\\.?\\s|^(?:In re|Re|Ex parte)\\b|(?i:in the matter of|application (?:by|of))");
    private static final Pattern CAPTION_ENDS = Pattern.compile(
            "(?s).*(?:\\b(?:RESPONDENTS?|DEFENDANTS?|JJ)|COURT OF AUSTRALIA|(?i:citation):|^Federal Court of Australia)\\s");
    private static final int LONGEST_NAME = 300;

    static Optional<OwnCitation> in(Front front, @Nullable Court court) {
        String cover = front.cover();
        for (FullCitation found : CitationFinder.find(
                cover, court == null ? null : court.jurisdiction().country())) {
            int start = found.citationStart();
            int line = cover.lastIndexOf('\n', start - 1) + 1;
            int above = cover.lastIndexOf('\n', line - 2) + 1;
            String before = cover.substring(Math.max(line, start - LONGEST_NAME), start);
            String lead = cover.substring(Math.max(above, start - LONGEST_NAME), start);
            boolean labelled = LABEL.matcher(lead).find();
            // Further down, only the High Court repeats the case's name, and a report's citation is of some other case.
            boolean top = start - (front.heading() == null ? 0 : front.heading().end()) < LONGEST_NAME;
            boolean bare = found.citations()
                    .getFirst()
                    .court()
                    .filter(issuer -> found.name() == null || issuer.code().equals("HCA"))
                    .isPresent();
            boolean placed = (start < Math.min(front.head().length(), front.authorities()) && (top || bare))
                    || (labelled && court != null);
            if (placed
                    && !ANOTHER.matcher(lead).find()
                    && !Front.PROSE.matcher(before).find()
                    // The first page's number can follow on the next line.
                    && (found.pinpoint().isEmpty() || cover.startsWith("\n1\n", found.end() - 2))
                    && ALONE.matcher(cover).region(found.end(), cover.length()).lookingAt()) {
                // Only the first can be its own. If that is another court's, none is taken.
                return found.citations().stream().allMatch(citation -> fits(citation, court))
                        ? Optional.of(new OwnCitation(found.citations(), name(cover, start, line), after(cover, found)))
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** A court's heading also covers its own appellate bench, as the Federal Court's covers its Full Court. */
    private static boolean fits(Citation citation, @Nullable Court named) {
        Court issuer = citation.court().or(citation.series()::soleCourt).orElse(null);
        if (named == null || issuer == null) {
            return named == null
                    || citation.series().country() == named.jurisdiction().country();
        }
        return issuer.code().startsWith(named.code())
                || (issuer.jurisdiction().equals(named.jurisdiction())
                        && issuer.jurisdiction().country() == Country.AU
                        && issuer.rank() == Court.Rank.APPELLATE
                        && named.rank() == Court.Rank.SUPERIOR);
    }

    /** A long name wraps, so lines are taken upwards until it has both sides. */
    private static @Nullable String name(String cover, int end, int line) {
        int start = line;
        for (int lines = 0; lines < 3 && end - start < LONGEST_NAME; lines++) {
            String whole = cover.substring(start, end);
            String name = CAPTION_ENDS.matcher(whole).replaceFirst("");
            boolean cut = name.length() < whole.length();
            name = name.replace('\n', ' ').strip();
            if (NAMED.matcher(name).find() || (cut && !name.isEmpty())) {
                return name;
            }
            if (start == 0 || cut) {
                break;
            }
            start = cover.lastIndexOf('\n', start - 2) + 1;
        }
        return null;
    }

    Optional<Court> court() {
        return citations.stream().flatMap(citation -> citation.court().stream()).findFirst();
    }

    /** A decision is numbered in its year or the next, and may be reported some years later. */
    boolean couldBeOf(int year) {
        return citations.stream()
                .filter(citation -> citation.series().numbersDecisions() && citation.year() != 0)
                .allMatch(citation -> Math.abs(citation.year() - year) <= 1);
    }

    /** The finder takes "(4 March 2011)" for part of the citation. */
    private static String after(String cover, FullCitation found) {
        return cover.substring(cover.charAt(found.end() - 1) == ')' ? found.citationStart() : found.end());
    }
}
