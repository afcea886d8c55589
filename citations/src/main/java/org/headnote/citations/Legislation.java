package org.headnote.citations;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins provisions to their enactments. A provision whose enactment is in doubt stays unresolved. */
final class Legislation {
    /** One provision or list, perhaps inside others: Schedule 2 around sections 18 and 29. */
    private record Place(int start, int end, List<Provision.Level> outer, ProvisionReader.Run run) {}

    /** Places that share an enactment, as in "s 302 read with s 34 of the Penal Code". */
    private record Reference(List<Place> places, EnactmentReader.@Nullable Name name) {}

    private static final String GAP = "[\\s\\u00a0*_]{0,80}+";
    private static final Pattern ADJOINING = Pattern.compile(GAP + "(?:\\(?(?:19|20)\\d\\d\\)?)?[,:]?" + GAP);
    private static final Pattern OF = Pattern.compile(
            "(?i)(?:\\s(?:et seq\\.|etc\\.|respectively))?" + GAP + ",?" + GAP + "(?:of|in|to|under)" + GAP
                    + "(?:(?:the|our|this|that|said|same|aforesaid|then|former|old|new)" + GAP + "){0,3}[\"“‘']?");
    private static final Pattern ALONGSIDE = Pattern.compile(
            "(?i)" + GAP + ",?" + GAP + "(?:and|or|&|/|and/or|r/w\\.?|read\\s+with|as\\s+well\\s+as|to)?" + GAP);
    private static final Pattern OF_SOMETHING_ELSE = Pattern.compile(
            "\\s{1,3}of\\s{1,3}(?:the\\s{1,3}|its\\s|his\\s)?(?!Act|Code|Rules|Regulations|this|that|said|which)[A-Za-z]");
    private static final Pattern IBID = Pattern.compile("\\b(?:[Ii]d|[Ii]bid)\\.[*_]?,?\\s{0,3}(?:at\\s)?$");
    private static final Pattern TITLE_WORD = Pattern.compile("\\p{Lu}\\p{L}{3,},?");
    private static final int NEARBY = 250;

    private final String text;
    private final @Nullable Country home;
    private final StatuteBook book;
    private final List<Found> found = new ArrayList<>();

    private Legislation(String text, @Nullable Country home, StatuteBook book) {
        this.text = text;
        this.home = home;
        this.book = book;
    }

    static List<Found> find(String text, Starts starts, @Nullable Country home, List<FullCitation> cases) {
        List<LawScanner.Piece> pieces = LawScanner.scan(text, starts, home, cases);
        var legislation = new Legislation(
                text,
                home,
                new StatuteBook(
                        pieces.stream()
                                .map(LawScanner.Piece::name)
                                .filter(Objects::nonNull)
                                .toList(),
                        home));
        legislation.resolve(legislation.references(pieces));
        return legislation.found;
    }

    private boolean between(Pattern pattern, int from, int to) {
        if (to - from == 1 && text.charAt(from) == ' ') {
            return !pattern.equals(OF);
        }
        return to >= from
                && to - from < 200
                && pattern.matcher(text).region(from, to).matches();
    }

    private List<Reference> references(List<LawScanner.Piece> pieces) {
        var references = new ArrayList<Reference>();
        for (int i = 0; i < pieces.size(); ) {
            EnactmentReader.Name before = pieces.get(i).name();
            int end = before == null ? pieces.get(i).start() : pieces.get(i++).end();
            var places = new ArrayList<Place>();
            for (; i < pieces.size() && pieces.get(i).run() != null && places.size() < 30; i++) {
                ProvisionReader.Run run = requireNonNull(pieces.get(i).run());
                Place nested = places.isEmpty() ? null : nest(places.getLast(), run);
                if (nested != null) {
                    places.set(places.size() - 1, nested);
                } else if (places.isEmpty()
                        ? between(ADJOINING, end, run.start())
                        : between(ALONGSIDE, end, run.start())
                                && (run.unit() == Unit.ARTICLE) == (outermost(places.getLast()) == Unit.ARTICLE)) {
                    places.add(new Place(run.start(), run.end(), inherited(places, run), run));
                } else {
                    break;
                }
                end = run.end();
            }
            EnactmentReader.Name after = places.isEmpty() || i == pieces.size()
                    ? null
                    : pieces.get(i).name();
            boolean of = after != null && between(OF, end, after.start());
            // India leaves out "of the": "Section 302 IPC".
            if (of
                    || (after != null
                            && before == null
                            && home != Country.US
                            && between(ADJOINING, end, after.start())
                            && !leads(pieces, i))) {
                // In "Harlow Act s 5 and s 7 of the Quill Act", each takes the place beside it.
                int own = before != null && places.size() > 1 ? 1 : 0;
                if (before != null) {
                    references.add(new Reference(places.subList(0, own), before));
                }
                references.add(new Reference(places.subList(own, places.size()), after));
                i++;
            } else {
                references.add(new Reference(places, before));
            }
        }
        return references;
    }

    private boolean leads(List<LawScanner.Piece> pieces, int name) {
        return home != Country.IN
                && name + 1 < pieces.size()
                && pieces.get(name + 1).run() != null
                && between(
                        ADJOINING, pieces.get(name).end(), pieces.get(name + 1).start());
    }

    /** "O 20 r 2 and r 5" */
    private static List<Provision.Level> inherited(List<Place> places, ProvisionReader.Run run) {
        return !places.isEmpty() && places.getLast().run().unit() == run.unit() && run.unit() == Unit.RULE
                ? places.getLast().outer()
                : List.of();
    }

    private @Nullable Place nest(Place place, ProvisionReader.Run run) {
        ProvisionReader.Run held = place.run();
        // Only an American article, numbered in Roman, has sections.
        boolean apart = held.unit() == Unit.ARTICLE && run.unit() == Unit.SECTION && home == Country.IN;
        if (!apart
                && held.items().size() == 1
                && held.unit().contains(run.unit())
                && between(ADJOINING, place.end(), run.start())) {
            return new Place(
                    place.start(),
                    run.end(),
                    Stream.concat(place.outer().stream(), Stream.of(level(held)))
                            .toList(),
                    run);
        }
        Unit outermost =
                place.outer().isEmpty() ? held.unit() : place.outer().getFirst().unit();
        return run.items().size() == 1 && run.unit().contains(outermost) && between(OF, place.end(), run.start())
                ? new Place(
                        place.start(),
                        run.end(),
                        Stream.concat(Stream.of(level(run)), place.outer().stream())
                                .toList(),
                        held)
                : null;
    }

    private static Provision.Level level(ProvisionReader.Run run) {
        return new Provision.Level(run.unit(), run.items().getFirst().number());
    }

    private void resolve(List<Reference> references) {
        var meanings = new ArrayList<@Nullable Enactment>();
        var soles = new ArrayList<@Nullable Enactment>();
        var owners = new HashMap<String, Set<Enactment>>();
        for (Reference reference : references) {
            Unit unit = reference.places().isEmpty()
                    ? null
                    : outermost(reference.places().getLast());
            Enactment meaning = reference.name() == null ? null : book.meaning(reference.name(), unit);
            meanings.add(meaning);
            soles.add(reference.name() == null && unit != null ? book.sole(unit) : null);
            if (meaning != null) {
                reference
                        .places()
                        .forEach(place -> place.run()
                                .items()
                                .forEach(item -> owners.computeIfAbsent(label(place, item), _ -> new HashSet<>())
                                        .add(meaning)));
            }
        }
        for (int i = 0; i < references.size(); i++) {
            Reference reference = references.get(i);
            EnactmentReader.Name name = reference.name();
            Enactment meaning = meanings.get(i);
            if (name != null && reference.places().isEmpty()) {
                whole(name, meaning);
            }
            for (Place place : reference.places()) {
                int start = name != null && place.equals(reference.places().getFirst())
                        ? Math.min(name.start(), place.start())
                        : place.start();
                int end = name != null && place.equals(reference.places().getLast())
                        ? Math.max(name.end(), place.end())
                        : place.end();
                if (meaning != null
                        && !(outermost(place) == Unit.TITLE && meaning.title().endsWith("U.S.C."))) {
                    add(start, end, Mention.Form.FULL, place, meaning);
                } else {
                    orphan(
                            start,
                            end,
                            place,
                            name != null,
                            owners.getOrDefault(label(place, place.run().items().getFirst()), Set.of()),
                            soles.get(i));
                }
            }
        }
    }

    private static Unit outermost(Place place) {
        return place.outer().isEmpty()
                ? place.run().unit()
                : place.outer().getFirst().unit();
    }

    private static String label(Place place, ProvisionReader.Item item) {
        return (place.outer().isEmpty() ? "" : place.outer().getLast().number() + " ")
                + place.run().unit()
                + item.number();
    }

    /** "The Act" and "U.S.C." alone cite nothing. */
    private void whole(EnactmentReader.Name name, @Nullable Enactment meaning) {
        boolean cites = switch (name.form()) {
            case ACT, PAGED, NUMBERED -> true;
            case CONSTITUTION, TITLED, CODE, RULES, GENERIC, DESCRIBED, LAST_NAMED -> false;
        };
        if (cites && meaning != null) {
            found.add(new Found(
                    name.start(),
                    name.end(),
                    Mention.Kind.LEGISLATION,
                    name.enactment().detail() > 0 || name.form() != EnactmentReader.Form.ACT
                            ? Mention.Form.FULL
                            : Mention.Form.NAME,
                    new Provision(meaning, List.of()),
                    Pinpoint.NONE,
                    null));
        }
    }

    /** A provision with no enactment beside it, or with only "the Act" where that is undefined. */
    private void orphan(
            int start, int end, Place place, boolean generic, Set<Enactment> owners, @Nullable Enactment sole) {
        Unit unit = outermost(place);
        ProvisionReader.Run run = place.run();
        if (unit == Unit.TITLE && run.unit() == Unit.SECTION && (home == null || home == Country.US)) {
            add(
                    start,
                    end,
                    Mention.Form.FULL,
                    new Place(start, end, List.of(), run),
                    new Enactment(place.outer().getFirst().number() + " U.S.C.", 0, Jurisdiction.of("us")));
            return;
        }
        // Indian judges name the Constitution's Parts and Schedules as they do its Articles.
        boolean indian = home == Country.IN
                && (unit == Unit.SCHEDULE
                        || (unit == Unit.PART
                                && isRoman(run.items().getFirst().number().replaceFirst("[A-E]$", ""))));
        if (!generic
                && !indian
                && unit != Unit.AMENDMENT
                && !(run.unit().impliesLegislation() && (unit == run.unit() || unit != Unit.CHAPTER))) {
            return;
        }
        int ibid = text.charAt(start) == '§' ? ibidBefore(start) : -1;
        boolean repeats = ibid >= 0;
        // "Restatement of Torts § 402A" and "Article 5 of the Treaty" are in something that was not read.
        boolean elsewhere = !generic
                && !repeats
                && ((text.startsWith("of", end + 1)
                                && OF_SOMETHING_ELSE
                                        .matcher(text)
                                        .region(end, text.length())
                                        .lookingAt())
                        || (text.charAt(start) == '§' && isTitleWord(Words.before(text, start))));
        Enactment meant = null;
        if (elsewhere) {
            add(start, end, Mention.Form.SHORT, place, null);
            return;
        }
        if (repeats || (owners.isEmpty() && home != Country.AU && text.charAt(start) == '§')) {
            meant = codeJustCited(start, run, repeats);
        } else if (owners.size() == 1) {
            meant = owners.iterator().next();
        } else if (owners.isEmpty()) {
            boolean constitutional = unit == Unit.AMENDMENT
                    || (unit == Unit.ARTICLE
                            && (home == Country.US
                                    ? isRoman(
                                            place.outer().isEmpty()
                                                    ? run.items().getFirst().number()
                                                    : place.outer().getFirst().number())
                                    : home == Country.IN || home == null));
            meant = constitutional ? book.constitution(unit) : sole;
        }
        add(repeats ? ibid : start, end, repeats ? Mention.Form.IBID : Mention.Form.SHORT, place, meant);
    }

    /** After "17 U.S.C. § 106", "§ 107" is in title 17; "§ 5" is more likely a section of the Act itself. */
    private @Nullable Enactment codeJustCited(int start, ProvisionReader.Run run, boolean repeats) {
        Found last = found.isEmpty() ? null : found.getLast();
        if (last == null
                || start - last.end() > (repeats ? 4 : 1) * NEARBY
                || !(last.cited() instanceof Provision provision)
                || provision.levels().size() != 1) {
            return null;
        }
        String number = provision.levels().getFirst().number();
        String next = run.items().getFirst().number();
        return repeats
                        || (next.length() > 2
                                && Math.abs(number.length() - next.length()) <= 1
                                && number.charAt(0) == next.charAt(0))
                ? provision.enactment()
                : null;
    }

    private void add(int start, int end, Mention.Form form, Place place, @Nullable Enactment enactment) {
        Unit unit = place.run().unit();
        boolean american = enactment != null && enactment.country() == Country.US;
        // A section's number is unique without its Part, except in some American codes.
        List<Provision.Level> outer = place.outer().stream()
                .filter(level -> american
                        || !unit.impliesLegislation()
                        || !Set.of(Unit.CHAPTER, Unit.PART, Unit.DIVISION, Unit.SUBDIVISION)
                                .contains(level.unit()))
                .toList();
        boolean hyphenated = enactment != null
                && (american
                        ? !enactment.title().contains("U.S.C.")
                        : enactment.title().startsWith("A New Tax")
                                || (enactment.title().startsWith("Income Tax") && enactment.year() == 1997));
        for (ProvisionReader.Item item : ProvisionReader.singly(place.run().items(), hyphenated)) {
            Provision provision = enactment == null || item.number().isEmpty()
                    ? null
                    : StatuteBook.codified(new Provision(
                            enactment,
                            Stream.concat(outer.stream(), Stream.of(new Provision.Level(unit, item.number())))
                                    .toList()));
            found.add(new Found(
                    start,
                    end,
                    Mention.Kind.LEGISLATION,
                    item.ranged() ? Mention.Form.RANGE : form,
                    provision,
                    Pinpoint.subsections(item.subsections()),
                    null));
        }
    }

    private static boolean isRoman(String number) {
        return !Roman.toArabic(number).equals(number);
    }

    private static boolean isTitleWord(String word) {
        return TITLE_WORD.matcher(word).matches() && !NameReader.isOpener(Table.slug(word));
    }

    private int ibidBefore(int start) {
        int from =
                Math.max(found.isEmpty() ? 0 : Math.min(start, found.getLast().end()), start - 12);
        Matcher ibid = text.indexOf("d.", from, start) < 0
                ? null
                : IBID.matcher(text).region(from, start).useTransparentBounds(true);
        return ibid != null && ibid.find() ? ibid.start() : -1;
    }
}
