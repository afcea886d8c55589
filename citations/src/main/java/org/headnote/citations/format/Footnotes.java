package org.headnote.citations.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.citations.Cited;
import org.headnote.citations.Country;
import org.headnote.citations.FullCitation;
import org.headnote.citations.Mention;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.Provision;
import org.headnote.citations.Reading;
import org.headnote.citations.Unit;
import org.jspecify.annotations.Nullable;

/** Rewrites an ordered list of footnotes, choosing for each citation its full form, "Ibid", or a short title. Other words stay. */
public final class Footnotes {
    private static final String BREAK = "\n\n";
    private static final Pattern SIGNALS_ONLY =
            Pattern.compile("(?i)(?:\\b(?:see|also|eg|e\\.g|especially|generally|cf|but)\\b|[\\s.,;*_])*");

    /** One source at one place in a footnote. {@code identity} is the same wherever that source is cited. */
    private record Use(int footnote, int start, int end, Object identity, Citable source) {}

    private final Style style;

    private final List<List<Use>> uses = new ArrayList<>();
    private final List<String> notes;
    private final Map<Object, Use> firsts = new HashMap<>();
    private final Set<Object> repeated = new HashSet<>();

    private Footnotes(List<String> notes, Style style) {
        this.notes = notes;
        this.style = style;
    }

    /** {@code complete} may add what an index knows of a case. */
    public static List<Styled> format(
            List<String> written,
            Style style,
            @Nullable Country home,
            UnaryOperator<Citable.Decision> complete,
            Consumer<String> warn) {
        var footnotes = new Footnotes(
                written.stream()
                        .map(note -> note.replaceAll("(?<![\\d ])\\*|\\*(?!\\d)", "")
                                .replaceAll("\\s+", " ")
                                .strip())
                        .toList(),
                style);
        footnotes.read(home, complete, warn);
        // Only a source that is later called by its short title needs to introduce one, which a first pass finds out.
        footnotes.write(_ -> {});
        return footnotes.write(warn);
    }

    private void read(@Nullable Country home, UnaryOperator<Citable.Decision> complete, Consumer<String> warn) {
        Reading reading = Reading.of(String.join(BREAK, notes), home);
        var completed = new HashMap<Cited, Citable.Decision>();
        int offset = 0;
        int next = 0;
        for (String note : notes) {
            var here = new ArrayList<Use>();
            while (next < reading.mentions().size()
                    && reading.mentions().get(next).start() < offset + note.length()) {
                Mention mention = reading.mentions().get(next);
                int from = next;
                do {
                    next++;
                } while (next < reading.mentions().size()
                        && reading.mentions().get(next).start() == mention.start());
                FullCitation full = mention.full();
                int end = Math.min(
                        note.length(),
                        (full == null ? mention.end() : full.trimmings().reach()) - offset);
                Cited cited = mention.authority() == Mention.UNRESOLVED
                        ? null
                        : reading.authorities().get(mention.authority());
                if (!here.isEmpty() && mention.start() - offset < here.getLast().end()) {
                    continue;
                }
                if (cited instanceof Cited.Case known && known.name() != null) {
                    Citable.Decision whole = completed.computeIfAbsent(
                            known,
                            _ -> complete.apply(new Citable.Decision(
                                    requireNonNull(known.name()),
                                    known.citations(),
                                    Pinpoint.NONE,
                                    null,
                                    known.court(),
                                    known.year() == 0 ? null : String.valueOf(known.year()),
                                    known.docket(),
                                    List.of(),
                                    null,
                                    null)));
                    Citable.Decision typed = full == null ? whole : Citable.Decision.of(whole.name(), full, null);
                    here.add(new Use(
                            uses.size() + 1,
                            mention.start() - offset,
                            end,
                            known,
                            new Citable.Decision(
                                    whole.name(),
                                    whole.citations(),
                                    mention.pinpoint(),
                                    typed.pagedIn(),
                                    whole.court(),
                                    whole.date(),
                                    whole.docket(),
                                    typed.clauses(),
                                    typed.shortTitle(),
                                    null)));
                } else if (cited instanceof Provision) {
                    here.add(statute(
                            reading.mentions().subList(from, next), reading, note, mention.start() - offset, end));
                } else if (cited == null) {
                    warn.accept("Footnote %d: it is not clear what \"%s\" cites, so it is left as it is."
                            .formatted(uses.size() + 1, note.substring(mention.start() - offset, end)));
                }
            }
            uses.add(here);
            here.forEach(use -> firsts.putIfAbsent(use.identity(), use));
            offset += note.length() + BREAK.length();
        }
    }

    private Use statute(List<Mention> mentions, Reading reading, String note, int start, int end) {
        Matcher title = Pattern.compile(" \\([‘'\"“]([^()]{1,80})[’'\"”]\\)")
                .matcher(note)
                .region(end, note.length());
        boolean titled = title.lookingAt();
        Citable.Statute statute = Citable.Statute.of(
                        mentions, reading.authorities(), null, titled ? title.group(1) : null)
                .orElseThrow();
        for (Use first : firsts.values()) {
            // 3.1.7: a schedule's short title stands for the schedule, whose sections then need no "sch 2".
            if (first.source() instanceof Citable.Statute earlier && earlier.shortTitle() != null) {
                List<Provision.Level> scope = earlier.pins().isEmpty()
                        ? List.of()
                        : earlier.pins().getFirst().levels();
                boolean inSchedule = earlier.enactment().equals(statute.enactment())
                        && scope.size() == 1
                        && scope.getFirst().unit() == Unit.SCHEDULE
                        && !statute.pins().isEmpty()
                        && statute.pins().stream()
                                .allMatch(pin -> pin.levels().size() > 1
                                        && pin.levels().getFirst().equals(scope.getFirst()));
                if (inSchedule
                        || earlier.shortTitle().equals(statute.enactment().title())) {
                    List<Citable.Statute.Pin> pins = statute.pins().stream()
                            .map(pin -> new Citable.Statute.Pin(
                                    pin.levels()
                                            .subList(
                                                    inSchedule ? 1 : 0,
                                                    pin.levels().size()),
                                    pin.subsections(),
                                    pin.ranged()))
                            .toList();
                    return new Use(
                            uses.size() + 1,
                            start,
                            end,
                            first.identity(),
                            new Citable.Statute(earlier.enactment(), pins, null, null));
                }
            }
        }
        boolean schedule = titled
                && !statute.pins().isEmpty()
                && statute.pins().getFirst().levels().getLast().unit() == Unit.SCHEDULE;
        return new Use(
                uses.size() + 1, start, titled ? title.end() : end, schedule ? statute : statute.enactment(), statute);
    }

    private List<Styled> write(Consumer<String> warnings) {
        var written = new ArrayList<Styled>();
        for (int i = 0; i < notes.size(); i++) {
            String note = notes.get(i);
            Styled styled = Styled.EMPTY;
            int at = 0;
            for (Use use : uses.get(i)) {
                String before = note.substring(at, use.start());
                styled = styled.plain(before)
                        .then(form(
                                use,
                                at == 0 ? previous(i) : null,
                                before.isEmpty(),
                                warning -> warnings.accept("Footnote " + use.footnote() + ": " + warning)));
                at = use.end();
            }
            styled = styled.plain(note.substring(at));
            written.add(
                    styled.runs().isEmpty() || styled.runs().getLast().text().matches(".*[.?!][’”\"]?")
                            ? styled
                            : styled.plain("."));
        }
        return written;
    }

    /** The footnote before, if it cites one source and nothing else. */
    private @Nullable Use previous(int index) {
        if (index == 0 || uses.get(index - 1).size() != 1) {
            return null;
        }
        Use use = uses.get(index - 1).getFirst();
        String note = notes.get(index - 1);
        String rest = note.substring(0, use.start()) + note.substring(use.end());
        return rest.length() < 60 && SIGNALS_ONLY.matcher(rest).matches() ? use : null;
    }

    private Styled form(Use use, @Nullable Use previous, boolean opensSentence, Consumer<String> warnings) {
        Use first = requireNonNull(firsts.get(use.identity()));
        String title = title(first);
        if (use.equals(first)) {
            boolean introduced = use.source().shortTitle() != null || repeated.contains(use.identity());
            return style.full(use.source(), warnings).then(introduced ? style.introduce(title) : Styled.EMPTY);
        }
        // 1.4.3: after a pinpoint, a bare "Ibid" would repeat it.
        if (previous != null
                && previous.identity().equals(use.identity())
                && (isPinned(use.source()) || !isPinned(previous.source()))) {
            Styled ibid = style.ibid(use.source(), place(use.source()).equals(place(previous.source())), opensSentence);
            if (ibid != null) {
                return ibid;
            }
        }
        repeated.add(use.identity());
        return style.repeat(use.source(), title, first.footnote());
    }

    /** Two cases that would share a short title keep their full names. */
    private String title(Use first) {
        String title = Style.shortTitle(first.source());
        return first.source() instanceof Citable.Decision decision
                        && decision.shortTitle() == null
                        && firsts.values().stream()
                                .anyMatch(other -> !other.equals(first)
                                        && Style.shortTitle(other.source()).equals(title))
                ? PartyNames.commonwealth(decision, true, _ -> {})
                : title;
    }

    private static boolean isPinned(Citable source) {
        return !place(source).equals(Pinpoint.NONE) && !place(source).equals(List.of());
    }

    private static Object place(Citable source) {
        return switch (source) {
            case Citable.Decision decision -> decision.pinpoint();
            case Citable.Statute statute -> statute.pins();
        };
    }
}
