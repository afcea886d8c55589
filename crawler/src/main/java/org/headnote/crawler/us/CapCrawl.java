package org.headnote.crawler.us;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.crawler.sources.Selection;
import org.headnote.crawler.sources.Visit;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Trouble;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.headnote.schemas.Original;
import tools.jackson.databind.JsonNode;

/** Takes the chosen volumes of the Caselaw Access Project, each from its archive. */
record CapCrawl(Visit visit) {
    private static final int MOST_MEASURED = 20;

    void run() throws IOException {
        Set<String> places =
                visit.selection().courts().stream().map(CapCrawl::place).collect(toSet());
        var due = new ArrayList<CapVolume>();
        for (String series : series(places)) {
            for (JsonNode listed : CapVolume.list(
                    visit.web()
                            .get(CapVolume.HOME + series + "/VolumesMetadata.json")
                            .json(),
                    "volume_number")) {
                var volume = new CapVolume(
                        series,
                        listed.path("volume_folder")
                                .asString(listed.path("volume_number").asString()));
                if (mayHold(listed, places) && !visit.isFinished(volume.path(), "whole")) {
                    due.add(volume);
                }
            }
        }
        if (!due.isEmpty()) {
            announce(due);
        }
        for (CapVolume volume : due) {
            if (visit.selection().courts().isEmpty()
                    || volume.cases(visit.web())
                            .map(cases -> cases.stream().anyMatch(this::isWanted))
                            .orElse(true)) {
                take(volume);
            }
            visit.finished(volume.path(), "whole");
        }
    }

    private static String place(String court) {
        return Court.named(court, Country.US)
                .orElseThrow(() -> new Selection.Unknown(
                        "\"%s\" is not a US court that Headnote knows: use an id such as scotus or ca9, or choose its reports with --part"
                                .formatted(court)))
                .jurisdiction()
                .code();
    }

    private List<String> series(Set<String> places) throws Trouble {
        List<JsonNode> all = CapVolume.list(
                visit.web().get(CapVolume.HOME + "ReportersMetadata.json").json(), "slug", "short_name");
        if (all.isEmpty()) {
            throw Trouble.changed("no reports are listed");
        }
        var chosen = new ArrayList<JsonNode>(visit.selection().parts().isEmpty() ? all : List.of());
        for (String part : visit.selection().parts()) {
            if (!chosen.addAll(all.stream()
                    .filter(series -> Stream.of("slug", "short_name")
                            .anyMatch(name -> bare(series.path(name).asString()).equals(bare(part))))
                    .toList())) {
                throw new Selection.Unknown(
                        "the Caselaw Access Project has no series \"%s\": use an abbreviation such as U.S. or F.2d"
                                .formatted(part));
            }
        }
        return chosen.stream()
                .filter(series -> mayHold(series, places))
                .map(series -> series.path("slug").asString())
                .distinct()
                .toList();
    }

    private static String bare(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z\\d]", "");
    }

    /** Whether a series or a volume is worth opening. Its years are rough, and what it leaves unsaid rules nothing out. */
    private boolean mayHold(JsonNode listed, Set<String> places) {
        int first = listed.path("start_year").asInt(0);
        int last = listed.path("end_year").asInt(0);
        JsonNode own = listed.path("jurisdictions");
        return (first <= 0
                        || last < first
                        || IntStream.rangeClosed(first - 1, last + 1).anyMatch(visit.selection()::hasYear))
                && (places.isEmpty()
                        || own.isEmpty()
                        || own.valueStream()
                                .anyMatch(place -> places.contains(Jurisdiction.named(
                                                place.path("name_long").asString(""))
                                        .map(Jurisdiction::code)
                                        .orElse("us"))));
    }

    /** No list gives sizes, so some volumes are measured and stand for the rest. */
    private void announce(List<CapVolume> due) throws IOException {
        int measured = Math.min(MOST_MEASURED, due.size());
        var sizes = new LongSummaryStatistics();
        for (int i = 0; i < measured; i++) {
            Reply head =
                    visit.web().head(due.get(i * due.size() / measured).zip().accepting(404));
            head.header("content-length")
                    .filter(_ -> head.status() == 200)
                    .map(Long::valueOf)
                    .ifPresent(sizes::accept);
        }
        visit.announce(
                "%,d of its volumes%s".formatted(due.size(), measured < due.size() ? " (an estimate)" : ""),
                sizes.getCount() == 0 ? -1 : Math.round(sizes.getAverage() * due.size()));
    }

    private boolean isWanted(JsonNode entry) {
        try {
            return visit.selection().has(CapVolume.particulars(entry));
        } catch (IllegalArgumentException _) {
            // It is taken, so that its fault is reported.
            return true;
        }
    }

    private void take(CapVolume volume) throws IOException {
        Path file = visit.folder().resolve("volume.zip");
        try (InputStream in = visit.web().download(volume.zip(), 0)) {
            visit.sink().advanced(Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING));
            try (var zip = new ZipFile(file.toFile())) {
                for (JsonNode entry :
                        CapVolume.list(Json.MAPPER.readTree(member(zip, "metadata/CasesMetadata.json")), "file_name")) {
                    try {
                        if (isWanted(entry)) {
                            visit.sink().found(volume.join(entry, member(zip, CapVolume.page(entry))));
                        }
                    } catch (Trouble e) {
                        visit.sink().failed(Failure.inSource(volume.origin(entry), Causes.of(e), new byte[0]));
                    }
                }
            }
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private static String member(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw Trouble.failed("the volume's archive lacks " + name);
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] content = in.readNBytes(Original.MOST_BYTES + 1);
            if (content.length > Original.MOST_BYTES) {
                throw Trouble.failed(Original.TOO_LARGE);
            }
            return new String(content, UTF_8);
        }
    }
}
