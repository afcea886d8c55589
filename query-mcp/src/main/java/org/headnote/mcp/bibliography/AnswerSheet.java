package org.headnote.mcp.bibliography;

import com.google.api.client.http.HttpResponseException;
import com.google.api.client.http.javanet.NetHttpTransport;
import com.google.api.client.json.gson.GsonFactory;
import com.google.api.services.sheets.v4.Sheets;
import com.google.api.services.sheets.v4.SheetsScopes;
import com.google.api.services.sheets.v4.model.ValueRange;
import com.google.auth.oauth2.OAuth2Credentials;
import com.google.auth.oauth2.ServiceAccountCredentials;
import com.google.auth.oauth2.UserCredentials;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.headnote.schemas.Json;
import org.headnote.store.Unavailable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Appends to the operator's Google Sheet. Credentials come from one named file, and are never searched for. */
record AnswerSheet(String id, Path credentials, Optional<String> base) {
    private static final int TIMEOUT_MILLIS = 20_000;

    void append(List<Object> row) {
        String token;
        try {
            token = credential().refreshAccessToken().getTokenValue();
        } catch (IOException e) {
            throw new Unavailable(
                    "the answer was not saved, since Google gave no access token (%s): check GOOGLE_OAUTH_CREDENTIALS and the network"
                            .formatted(
                                    e.getCause() instanceof HttpResponseException refused
                                            ? "HTTP " + refused.getStatusCode()
                                            : "no reply"));
        }
        // Nothing is tried twice, since each try could add a row.
        var client = new Sheets.Builder(
                        new NetHttpTransport(),
                        GsonFactory.getDefaultInstance(),
                        request -> request.setConnectTimeout(TIMEOUT_MILLIS)
                                .setReadTimeout(TIMEOUT_MILLIS)
                                .setFollowRedirects(false)
                                .getHeaders()
                                .setAuthorization("Bearer " + token))
                .setApplicationName("Headnote");
        base.ifPresent(client::setRootUrl);
        try {
            client.build()
                    .spreadsheets()
                    .values()
                    .append(id, "Answers", new ValueRange().setValues(List.of(row)))
                    .setValueInputOption("RAW")
                    .setDisableGZipContent(true)
                    .execute();
        } catch (HttpResponseException e) {
            throw new Unavailable(
                    e.getStatusCode() >= 500
                            ? "Google Sheets failed with HTTP %d, so the answer may not have been saved"
                                    .formatted(e.getStatusCode())
                            : "the answer was not saved: Google Sheets gave HTTP %d. The sheet ANSWERS_SPREADSHEET_ID needs a tab called Answers that the account can edit"
                                    .formatted(e.getStatusCode()));
        } catch (IOException | IllegalArgumentException e) {
            throw new Unavailable("Google Sheets gave no usable reply, so the answer may not have been saved");
        }
    }

    private OAuth2Credentials credential() {
        JsonNode file = read(credentials);
        // scratchbrief-ind names its client file, and keeps the token that a person granted beside it.
        JsonNode account = file.has("installed") ? read(credentials.resolveSibling("saved_answers_token.json")) : file;
        URI tokens = URI.create(
                base.map(url -> url.replaceFirst("/$", "")).orElse("https://oauth2.googleapis.com") + "/token");
        Function<String, String> field = name -> account.path(name).asString("");
        if (!field.apply("refresh_token").isEmpty()) {
            return UserCredentials.newBuilder()
                    .setClientId(field.apply("client_id"))
                    .setClientSecret(field.apply("client_secret"))
                    .setRefreshToken(field.apply("refresh_token"))
                    .setTokenServerUri(tokens)
                    .build();
        }
        try {
            return ServiceAccountCredentials.newBuilder()
                    .setClientEmail(field.apply("client_email"))
                    .setPrivateKeyString(field.apply("private_key"))
                    .setScopes(List.of(SheetsScopes.SPREADSHEETS))
                    .setTokenServerUri(tokens)
                    .build();
        } catch (IOException e) {
            throw unusable();
        }
    }

    /** The cause is left out, since it could quote a secret. */
    private static JsonNode read(Path file) {
        try {
            return Json.MAPPER.readTree(file);
        } catch (JacksonException e) {
            throw unusable();
        }
    }

    private static IllegalArgumentException unusable() {
        return new IllegalArgumentException(
                "GOOGLE_OAUTH_CREDENTIALS must name a service account's key, an authorised user's token, or a client file with saved_answers_token.json beside it");
    }
}
