package org.headnote.research;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.CaseName;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.corpus.Citer;
import org.headnote.corpus.Head;
import org.headnote.corpus.Link;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** What later cases have done with an authority, after checking that each could do it. */
final class Standing {
    /** One treatment, with the judgment in which its sentence stands. That judgment did it, unless the act says who did. */
    record Finding(
            Treatment treatment,
            Link.Act act,
            Head in,
            @Nullable String caveat) {}

    private final Linked authority;
    private final List<Finding> reports = new ArrayList<>();

    Standing(Linked authority) {
        this.authority = authority;
        for (CitingCase citing : authority.citing()) {
            for (Citer citer : citing.citers()) {
                citer.link().acts().stream()
                        .filter(act -> act.by() != null && isPossible(act))
                        .forEach(act -> reports.add(new Finding(act.treatment(), act, citer.head(), null)));
            }
        }
    }

    /** An earlier case cannot have overruled a later one, whatever a sentence seems to say. */
    private boolean isPossible(Link.Act act) {
        CitedAuthority by = requireNonNull(act.by());
        return Collections.disjoint(Cite.keys(by.citations()), authority.keys())
                && (by.year() == 0 || by.year() >= authority.year());
    }

    /** How one citing case treats it: by its own words, or by what a later case says that it did. */
    Optional<Finding> in(CitingCase citing) {
        Stream<Finding> own = citing.citers().stream()
                .flatMap(citer -> citer.link().ownAct().stream().map(act -> withinPower(act, citer.head())));
        Stream<Finding> credited = reports.stream().filter(report -> isBy(report, citing));
        return Stream.concat(own, credited)
                .max(Comparator.comparing(Finding::treatment)
                        .thenComparing(finding -> finding.act().by() == null));
    }

    private static boolean isBy(Finding report, CitingCase citing) {
        CitedAuthority by = requireNonNull(report.act().by());
        return by.citations().isEmpty()
                ? by.name() != null
                        && CaseName.of(requireNonNull(by.name()))
                                .isSameAs(
                                        CaseName.of(citing.held().particulars().title()))
                : !Collections.disjoint(Cite.keys(by.citations()), citing.held().keys());
    }

    /** Every negative treatment and step on appeal, the gravest first, and each case's once whether or not it is held. */
    List<Finding> notable() {
        var findings = new ArrayList<Finding>();
        authority.citing().forEach(citing -> in(citing).ifPresent(findings::add));
        var actors = new HashSet<String>();
        for (Finding report : reports) {
            CitedAuthority by = requireNonNull(report.act().by());
            if (authority.citing().stream().noneMatch(citing -> isBy(report, citing))
                    && actors.add(
                            by.citations().isEmpty()
                                    ? String.valueOf(by.name())
                                    : by.citations().getFirst().key())) {
                findings.add(report);
            }
        }
        return findings.stream()
                .filter(finding ->
                        finding.treatment().isNegative() || finding.treatment().isAppealHistory())
                .sorted(Comparator.comparing(Finding::treatment)
                        .thenComparing(finding -> finding.in().particulars().rank())
                        .thenComparingInt(finding -> finding.in().year())
                        .reversed())
                .toList();
    }

    private Finding withinPower(Link.Act act, Head speaker) {
        String lack = act.treatment().compareTo(Treatment.VACATED) >= 0
                ? lackOfPower(speaker, act.treatment().isAppealHistory())
                : null;
        return lack == null
                ? new Finding(act.treatment(), act, speaker, null)
                : new Finding(
                        Treatment.NOT_FOLLOWED,
                        act,
                        speaker,
                        "The words suggest \"%s\", but %s."
                                .formatted(act.treatment().code(), lack));
    }

    private @Nullable String lackOfPower(Head speaker, boolean appeal) {
        Court ours = speaker.particulars().knownCourt().orElse(null);
        Court theirs = authority.court().orElse(null);
        Country country = theirs != null
                ? theirs.jurisdiction().country()
                : authority.citations().stream()
                        .flatMap(cite -> cite.citation().stream())
                        .map(citation -> citation.series().country())
                        .findFirst()
                        .orElse(null);
        Country home = speaker.particulars().country();
        if (home != null && country != null && country != home && country != Country.OTHER) {
            return "a court cannot overrule another country's";
        }
        if (ours == null) {
            return null;
        }
        if (ours.rank().compareTo(Court.Rank.APPELLATE) < 0
                && (theirs == null ? !appeal : theirs.rank().compareTo(ours.rank()) >= 0)) {
            return "a trial court cannot overrule";
        }
        if (theirs == null) {
            return null;
        }
        if (theirs.rank().compareTo(ours.rank()) > 0) {
            return "a lower court cannot overrule a higher";
        }
        if (ours.rank() != Court.Rank.APEX
                && !ours.equals(theirs)
                && (theirs.rank() == ours.rank() || !ours.jurisdiction().equals(theirs.jurisdiction()))) {
            return "that court is not above this one in its line of appeal";
        }
        int earlier = authority.held() == null
                ? 0
                : requireNonNull(authority.held()).heads().stream()
                        .mapToInt(Head::bench)
                        .max()
                        .orElse(0);
        return home == Country.IN && ours.equals(theirs) && !appeal && speaker.bench() > 0 && speaker.bench() <= earlier
                ? "a bench of %d cannot overrule one of %d".formatted(speaker.bench(), earlier)
                : null;
    }
}
