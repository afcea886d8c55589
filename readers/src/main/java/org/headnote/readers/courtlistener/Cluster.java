package org.headnote.readers.courtlistener;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.readers.Fields;
import org.headnote.readers.html.CoverSheet;
import org.headnote.schemas.Details;
import org.jspecify.annotations.Nullable;

/** A decision's objects, whether joined from the bulk tables, nested in an API cluster or saved beside it. */
record Cluster(Fields own, List<Fields> opinions, List<Fields> dockets, List<Fields> courts) {
    static Cluster of(Fields record) {
        Fields own = within(Stream.of(record), "cluster").stream().findFirst().orElse(record);
        List<Fields> holders = Stream.of(record, own).distinct().toList();
        List<Fields> opinions = isOpinion(record) ? List.of(record) : within(holders.stream(), "opinions");
        List<Fields> dockets = within(holders.stream(), "docket");
        return new Cluster(
                own,
                opinions.isEmpty() ? within(holders.stream(), "sub_opinions") : opinions,
                dockets,
                within(Stream.concat(holders.stream(), dockets.stream()), "court"));
    }

    static boolean isOpinion(Fields record) {
        return record.has("html_with_citations") || record.has("plain_text");
    }

    /** Where the API has not been asked for an object, it gives its URL, which is passed over. */
    private static List<Fields> within(Stream<Fields> holders, String name) {
        return holders.flatMap(holder -> holder.objects(name).stream())
                .filter(object ->
                        Stream.of("id", "type", "court_id", "full_name").anyMatch(object::has) || isOpinion(object))
                .toList();
    }

    /** The court's id if the table of courts has it, else its name. */
    @Nullable
    String court() {
        String id = first(Stream.concat(Stream.of(own), dockets.stream()), "court_id")
                .or(() -> first(courts.stream(), "id"))
                .orElse(null);
        return id != null && Court.named(id, Country.US).isPresent()
                ? id
                : first(Stream.of(own), "court_name")
                        .or(() -> first(courts.stream(), "full_name"))
                        .orElse(id);
    }

    Details details() {
        return new Details(
                CoverSheet.judges(requireNonNullElse(own.optional("judges"), "")),
                first(Stream.concat(Stream.of(own), dockets.stream()), "docket_number")
                        .orElse(null),
                opinions.stream().anyMatch(opinion -> isSet(opinion, "extracted_by_ocr"))
                        ? List.of(Details.SCANNED + " at CourtListener, so it may have wrong characters.")
                        : List.of(),
                null);
    }

    /** The API writes "true", and the export "t". */
    static boolean isSet(Fields object, String flag) {
        return requireNonNullElse(object.optional(flag), "").startsWith("t");
    }

    private static Optional<String> first(Stream<Fields> objects, String name) {
        return objects.map(object -> object.optional(name))
                .filter(Objects::nonNull)
                .findFirst();
    }
}
