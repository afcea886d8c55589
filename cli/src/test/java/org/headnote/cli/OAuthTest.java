package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class OAuthTest {
    private static final String CHALLENGE =
            "scope=\"headnote\", resource_metadata=\"https://law.example/.well-known/oauth-protected-resource/mcp\"";
    private static final RSAKey SECOND = Issuer.key("second");
    private static Issuer issuer;
    private static Running server;
    private static Visit visit;

    @BeforeAll
    static void serve(@TempDir Path folder) {
        issuer = new Issuer();
        server = Visit.serve(issuer.guarding(Headnote.in(folder))
                .with(Map.of("HEADNOTE_OAUTH_OWNER", "quill", "HEADNOTE_OAUTH_MONITORS", "prometheus")));
        visit = Visit.to(server);
    }

    @AfterAll
    static void stop() {
        server.close();
        issuer.close();
    }

    static Stream<Arguments> badTokens() throws JOSEException {
        var symmetric = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.HS256).keyID("first").build(), harlow().build());
        symmetric.sign(new MACSigner(Issuer.KEY.toPublicKey().getEncoded()));
        return Stream.of(
                signed(harlow().claim("exp", Instant.now().minusSeconds(60).getEpochSecond()), "expired"),
                signed(harlow().claim("exp", null), "exp"),
                signed(harlow().claim("nbf", Instant.now().plusSeconds(300).getEpochSecond()), "before"),
                signed(harlow().audience("https://law.example.org/mcp"), "aud claim"),
                signed(harlow().claim("aud", null), "aud claim"),
                signed(harlow().issuer("https://other.example"), "iss claim"),
                signed(harlow().subject(null), "sub claim"),
                Arguments.of(new PlainJWT(harlow().build()).serialize(), "signed"),
                Arguments.of(symmetric.serialize(), "signed"),
                Arguments.of(Issuer.signed(harlow(), SECOND), "signed"),
                Arguments.of(
                        Issuer.signed(
                                harlow(),
                                new RSAKey.Builder(SECOND).keyID("first").build()),
                        "signed"),
                Arguments.of("opaque", "signed"),
                Arguments.of("two words", "signed"));
    }

    private static JWTClaimsSet.Builder harlow() {
        return issuer.claims("harlow");
    }

    private static Arguments signed(JWTClaimsSet.Builder claims, String reason) {
        return Arguments.of(Issuer.signed(claims, Issuer.KEY), reason);
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("badTokens")
    void aBadTokenIsRefusedForItsOwnFault(String token, String reason) {
        HttpResponse<String> refusal = visit.bearing(token).list();
        assertThat(refusal.statusCode()).isEqualTo(401);
        assertThat(refusal.headers().firstValue("WWW-Authenticate"))
                .hasValue("Bearer error=\"invalid_token\", " + CHALLENGE);
        assertThat(refusal.body()).contains(reason);
    }

    @Test
    void withNoTokenTheChallengeLeadsToTheIssuer() {
        assertThat(visit.list().headers().firstValue("WWW-Authenticate")).hasValue("Bearer " + CHALLENGE);
        assertThat(Json.MAPPER.readTree(visit.get("/.well-known/oauth-protected-resource/mcp/india")
                        .body()))
                .isEqualTo(Json.MAPPER.valueToTree(Map.of(
                        "resource",
                        "https://law.example/mcp/india",
                        "resource_name",
                        "Headnote",
                        "authorization_servers",
                        List.of(issuer.url()),
                        "scopes_supported",
                        List.of("headnote"),
                        "bearer_methods_supported",
                        List.of("header"))));
    }

    @ParameterizedTest
    @CsvSource({
        "/mcp,401",
        "/mcp/jurisd,401",
        "/,401",
        "/cases/1,401",
        "/metrics,401",
        "/healthz/../metrics,401",
        "/healthz/more,401",
        "/.well-known/oauth-protected-resource/../../mcp,401",
        "/healthz,200",
        "/health,200",
        "/readyz,200",
        "/.well-known/oauth-protected-resource,200"
    })
    void onlyTheProbesAndTheMetadataAreOpen(String path, int status) {
        assertThat(visit.get(path).statusCode()).isEqualTo(status);
    }

    @Test
    void theScopeIsNeededUnderEitherOfItsClaims() {
        HttpResponse<String> refusal = visit.bearing(
                        Issuer.signed(harlow().claim("scope", "profile headnotes"), Issuer.KEY))
                .list();
        assertThat(refusal.statusCode()).isEqualTo(403);
        assertThat(refusal.headers().firstValue("WWW-Authenticate"))
                .hasValue("Bearer error=\"insufficient_scope\", " + CHALLENGE);
        assertThat(visit.bearing(Issuer.signed(
                                harlow().claim("scope", null).claim("scp", List.of("headnote")), Issuer.KEY))
                        .tools("/mcp"))
                .contains("search_cases");
    }

    @Test
    void metricsAreForTheOwnerAndMonitorsAndNameNobody() {
        assertThat(visit.bearing(issuer.token("harlow")).get("/metrics").statusCode())
                .isEqualTo(403);
        assertThat(visit.bearing(issuer.token("owner")).get("/metrics").statusCode())
                .isEqualTo(403);
        assertThat(visit.bearing(issuer.token("quill")).get("/metrics").statusCode())
                .isEqualTo(200);
        assertThat(visit.bearing(issuer.token("prometheus")).get("/metrics").body())
                .contains("headnote_refusals_total{status=\"403\"}")
                .doesNotContain("harlow");
    }

    @Test
    void anIssuerThatIsDownLetsNobodyInUntilItIsBack(@TempDir Path folder) {
        try (var failing = new Issuer();
                Running other = Visit.serve(failing.guarding(Headnote.in(folder)))) {
            failing.server.on("/keys", StandIn.Answer.empty(500));
            Visit user = Visit.to(other).bearing(Issuer.signed(failing.claims("harlow"), SECOND));
            assertThat(Stream.generate(user::list).limit(10)).allMatch(reply -> reply.statusCode() == 503);
            assertThat(failing.server.calls("/keys")).hasSizeLessThan(5);
            failing.publish(SECOND);
            await().until(() -> user.list().statusCode() == 200);
        }
    }

    @Test
    void eachUserHasTheirOwnLimitAndAllServersAddToOneCount(@TempDir Path folder) {
        Headnote headnote = issuer.guarding(Headnote.in(folder)).with(Map.of("HEADNOTE_RATE_LIMIT", "2/1h"));
        try (Running first = Visit.serve(headnote);
                Running second = Visit.serve(headnote)) {
            Visit harlow = Visit.to(first).bearing(issuer.token("harlow"));
            assertThat(Stream.generate(harlow::list).limit(2)).allMatch(reply -> reply.statusCode() == 200);
            HttpResponse<String> limited = harlow.list();
            assertThat(limited.statusCode()).isEqualTo(429);
            assertThat(limited.headers().firstValueAsLong("Retry-After").orElseThrow())
                    .isBetween(1700L, 1800L);
            assertThat(Visit.to(first).bearing(issuer.token("marsh")).list().statusCode())
                    .isEqualTo(200);
            assertThat(Visit.to(second).bearing(issuer.token("marsh")).list().statusCode())
                    .isEqualTo(200);
        }
        assertThat(headnote.succeed("serve", "usage").out())
                .contains("2          1  " + issuer.url() + "#harlow", "2          0  " + issuer.url() + "#marsh");
    }
}
