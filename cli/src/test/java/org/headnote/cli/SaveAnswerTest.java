package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.headnote.mcp.Caller;
import org.headnote.mcp.Tool;
import org.headnote.mcp.Tools;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SaveAnswerTest {
    private static final String APPEND = "/v4/spreadsheets/sheet1/values/Answers:append";
    private static final String ANSWER =
            "{\"title\": \"=1+1\", \"answer\": \"Yes.\", \"citations\": [{\"title\": \"Harlow v Quill\", \"doc_id\": 7}]}";

    @TempDir
    Path folder;

    private final StandIn google = new StandIn("sheets")
            .on("/token", StandIn.Answer.json(Map.of("access_token", "granted", "expires_in", 3600)))
            .on(APPEND, StandIn.Answer.json("{}"));

    @AfterEach
    void stop() {
        google.close();
    }

    private Headnote with(Map<String, ?> credentials) throws IOException {
        Path file = Files.writeString(folder.resolve("google.json"), Json.MAPPER.writeValueAsString(credentials));
        return Headnote.in(folder)
                .with(Map.of(
                        "HEADNOTE_OFFLINE",
                        "false",
                        "HEADNOTE_SOURCES",
                        "none",
                        "HEADNOTE_SHEETS_URL",
                        google.url(),
                        "ANSWERS_SPREADSHEET_ID",
                        "sheet1",
                        "GOOGLE_OAUTH_CREDENTIALS",
                        file.toString()));
    }

    private Headnote switched() throws IOException {
        Files.writeString(
                folder.resolve("saved_answers_token.json"),
                "{\"client_id\": \"c\", \"client_secret\": \"s\", \"refresh_token\": \"r\"}");
        return with(Map.of("installed", Map.of()));
    }

    private static String failure(Headnote headnote, String arguments) {
        Headnote.Run run = headnote.run("call", "indiankanoon_save_answer", arguments);
        assertThat(run.exit()).isNotZero();
        return run.out() + run.err();
    }

    @Test
    void appendsOneRawRow() throws IOException {
        String id = switched()
                .succeed("call", "indiankanoon_save_answer", ANSWER)
                .json()
                .path("id")
                .asString();
        assertThat(id).matches("\\d{8}-\\d{6}-[0-9a-f]{6}");
        StandIn.Call call = Iterables.getOnlyElement(google.calls(APPEND));
        assertThat(call.query()).containsEntry("valueInputOption", "RAW");
        assertThat(call.header("Authorization")).isEqualTo("Bearer granted");
        List<String> row = Json.MAPPER
                .readTree(call.body())
                .at("/values/0")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
        assertThat(row)
                .containsExactly(
                        id,
                        "=1+1",
                        Instant.parse(row.get(2)).toString(),
                        "",
                        "Yes.",
                        "[{\"title\":\"Harlow v Quill\",\"doc_id\":7}]");
    }

    @Test
    void signsInAsAServiceAccount() throws Exception {
        String key = Base64.getEncoder()
                .encodeToString(KeyPairGenerator.getInstance("RSA")
                        .generateKeyPair()
                        .getPrivate()
                        .getEncoded());
        with(Map.of(
                        "client_email",
                        "clerk@example.org",
                        "private_key",
                        "-----BEGIN PRIVATE KEY-----\n" + key + "\n-----END PRIVATE KEY-----\n"))
                .succeed("call", "indiankanoon_save_answer", ANSWER);
        assertThat(Iterables.getOnlyElement(google.calls("/token")).body()).contains("jwt-bearer");
        assertThat(google.calls(APPEND)).hasSize(1);
    }

    @Test
    void saysWhyNothingWasSent() throws IOException {
        assertThat(failure(with(Map.of()), ANSWER)).contains("GOOGLE_OAUTH_CREDENTIALS must name");
        Headnote headnote = switched();
        assertThat(failure(headnote.with(Map.of("ANSWERS_SPREADSHEET_ID", "")), ANSWER))
                .contains("set ANSWERS_SPREADSHEET_ID");
        assertThat(failure(headnote.with(Map.of("HEADNOTE_OFFLINE", "true")), ANSWER))
                .contains("HEADNOTE_OFFLINE");
        assertThat(failure(headnote, ANSWER.replace("Yes.", "y".repeat(50_001))))
                .contains("answer has 50,001");
        Session session = headnote.session();
        assertThat(Tools.named("indiankanoon_save_answer")
                        .orElseThrow()
                        .call(session.desk(new Caller("issuer one", true)), Json.MAPPER.readTree(ANSWER)))
                .isInstanceOf(Tool.Refused.class);
        session.close();
        assertThat(google.calls(".*")).isEmpty();
    }

    @Test
    void reportsAFailureAndNeverAppendsTwice() throws IOException {
        google.on(APPEND, StandIn.Answer.empty(503));
        assertThat(failure(switched(), ANSWER)).contains("may not have been saved");
        assertThat(google.calls(APPEND)).hasSize(1);
        google.on(
                "/token", StandIn.Answer.json("{\"error\": \"invalid_grant\"}").status(400));
        assertThat(failure(switched(), ANSWER)).contains("no access token (HTTP 400)");
    }
}
