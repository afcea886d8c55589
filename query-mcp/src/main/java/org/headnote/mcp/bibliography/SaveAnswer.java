package org.headnote.mcp.bibliography;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.google.common.base.Strings;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.headnote.crawler.web.Terms;
import org.headnote.mcp.Desk;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;

/** The {@code indiankanoon_save_answer} tool, whose row has the columns that scratchbrief-ind's add-on reads. */
final class SaveAnswer {
    private static final int LONGEST_CELL = 50_000;

    record Request(
            String title,
            String answer,

            @JsonPropertyDescription("The question answered") @Nullable
            String query,

            @JsonPropertyDescription("Each with any of title, court, doc_id, url and citations") @Nullable
            List<Map<String, Object>> citations) {}

    record Answer(String id) {}

    private SaveAnswer() {}

    static Answer answer(Desk desk, Request request) {
        if (!desk.caller().isOwner()) {
            throw new IllegalArgumentException("only the server's owner can save to its Google Sheet");
        }
        Function<String, Optional<String>> settings = desk.settings();
        String sheet = settings.apply("ANSWERS_SPREADSHEET_ID")
                .orElseThrow(() -> new IllegalArgumentException(
                        "nothing was saved: set ANSWERS_SPREADSHEET_ID to the id of a Google Sheet"));
        if (Terms.isOffline(settings)) {
            throw new IllegalArgumentException("nothing was saved, since HEADNOTE_OFFLINE is set");
        }
        String credentials = settings.apply("GOOGLE_OAUTH_CREDENTIALS")
                .orElseThrow(() -> new IllegalArgumentException(
                        "nothing was saved: set GOOGLE_OAUTH_CREDENTIALS to the path of a Google credentials file"));
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        String id = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-").format(now.atZone(ZoneId.systemDefault()))
                + UUID.randomUUID().toString().substring(0, 6);
        new AnswerSheet(sheet.strip(), Path.of(credentials), settings.apply("HEADNOTE_SHEETS_URL"))
                .append(List.of(
                        id,
                        cell("title", request.title()),
                        now.toString(),
                        cell("query", Strings.nullToEmpty(request.query())),
                        cell("answer", request.answer()),
                        cell(
                                "citations",
                                Json.MAPPER.writeValueAsString(requireNonNullElse(request.citations(), List.of())))));
        return new Answer(id);
    }

    private static String cell(String name, String text) {
        if (text.length() > LONGEST_CELL) {
            throw new IllegalArgumentException(
                    "nothing was saved: %s has %,d characters, and a cell of a Google Sheet holds %,d"
                            .formatted(name, text.length(), LONGEST_CELL));
        }
        return text;
    }
}
