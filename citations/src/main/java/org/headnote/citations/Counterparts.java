package org.headnote.citations;

import java.util.List;
import java.util.stream.Stream;

/** The same law under another name, and the sections that replaced those of India's criminal codes. */
public final class Counterparts {
    /** It corresponds, which is not to say that its words are the same. {@code subsections} is empty for a whole section. */
    public record Counterpart(Provision provision, String subsections, boolean successor) {
        public String text() {
            return provision.text() + subsections;
        }
    }

    private static final Enactment CONSUMER_LAW = new Enactment("Australian Consumer Law", 0, Jurisdiction.of("au"));
    private static final Enactment COMPETITION_ACT =
            new Enactment("Competition and Consumer Act", 2010, Jurisdiction.of("cth"));
    private static final Provision.Level SCHEDULE_2 = new Provision.Level(Unit.SCHEDULE, "2");

    private static final List<List<Counterpart>> REPLACED = Table.rows("replaced.tsv").stream()
            .flatMap(row -> row.list(4).stream()
                    .map(pair -> List.of(pair.split("=")))
                    .map(pair -> List.of(section(row, 0, pair.getFirst()), section(row, 2, pair.getLast()))))
            .toList();

    private Counterparts() {}

    private static Counterpart section(Table.Row row, int column, String written) {
        String number = written.replaceFirst("\\(.*", "");
        var code = new Enactment(row.get(column), Integer.parseInt(row.get(column + 1)), Jurisdiction.of("in"));
        return new Counterpart(
                new Provision(code, List.of(new Provision.Level(Unit.SECTION, number))),
                written.substring(number.length()),
                column > 0);
    }

    /** The sections that replaced this one, or that it replaced. None is guessed: numbers collide between the codes. */
    public static List<Counterpart> of(Provision provision, String subsections) {
        return provision.enactment().country() != Country.IN
                ? List.of()
                : REPLACED.stream()
                        .flatMap(pair -> Stream.of(pair, pair.reversed()))
                        .filter(pair -> {
                            Counterpart own = pair.getFirst();
                            return own.provision().enactment().couldBe(provision.enactment())
                                    && own.provision().key().equals(provision.key())
                                    && (own.subsections().startsWith(subsections)
                                            || subsections.startsWith(own.subsections()));
                        })
                        .map(List::getLast)
                        .toList();
    }

    /** Each way of citing a provision, first where it is enacted: the Australian Consumer Law is a schedule to another Act. */
    public static List<Provision> names(Provision provision) {
        List<Provision.Level> levels = provision.levels();
        if (provision.enactment().key().equals(CONSUMER_LAW.key())) {
            return List.of(
                    new Provision(
                            COMPETITION_ACT,
                            Stream.concat(Stream.of(SCHEDULE_2), levels.stream().dropWhile(SCHEDULE_2::equals))
                                    .toList()),
                    provision);
        }
        return provision.enactment().couldBe(COMPETITION_ACT) && levels.indexOf(SCHEDULE_2) == 0
                ? List.of(provision, new Provision(CONSUMER_LAW, levels.subList(1, levels.size())))
                : List.of(provision);
    }
}
