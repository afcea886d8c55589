package org.headnote.cli;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.time.Instant;
import java.util.Map;

/** An authorization server on loopback, which signs whatever a test asks. */
final class Issuer implements AutoCloseable {
    static final String SITE = "https://law.example";
    static final RSAKey KEY = key("first");

    final StandIn server = new StandIn("issuer");

    Issuer() {
        server.on(
                "/.well-known/oauth-authorization-server/firm",
                StandIn.Answer.json(Map.of("issuer", url(), "jwks_uri", server.url() + "/keys")));
        publish(KEY);
    }

    static RSAKey key(String id) {
        try {
            return new RSAKeyGenerator(2048).keyID(id).generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    void publish(RSAKey key) {
        server.on("/keys", StandIn.Answer.json(new JWKSet(key).toString()));
    }

    String url() {
        return server.url() + "/firm";
    }

    Headnote guarding(Headnote headnote) {
        return headnote.with(Map.of("HEADNOTE_OAUTH_ISSUER", url(), "HEADNOTE_URL", SITE));
    }

    JWTClaimsSet.Builder claims(String subject) {
        return new JWTClaimsSet.Builder()
                .issuer(url())
                .subject(subject)
                .audience(SITE + "/mcp")
                .claim("scope", "profile headnote")
                .claim("exp", Instant.now().plusSeconds(600).getEpochSecond());
    }

    String token(String subject) {
        return signed(claims(subject), KEY);
    }

    static String signed(JWTClaimsSet.Builder claims, RSAKey key) {
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256)
                        .keyID(key.getKeyID())
                        .type(new JOSEObjectType("at+jwt"))
                        .build(),
                claims.build());
        try {
            token.sign(new RSASSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    @Override
    public void close() {
        server.close();
    }
}
