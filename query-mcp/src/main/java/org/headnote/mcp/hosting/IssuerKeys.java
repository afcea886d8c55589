package org.headnote.mcp.hosting;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.JSONObjectUtils;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An issuer's signing keys, found through its metadata when the first token comes. */
final class IssuerKeys implements JWKSource<SecurityContext> {
    private static final Logger LOG = LoggerFactory.getLogger(IssuerKeys.class);
    private static final Duration TRUSTED_FOR = Duration.ofMinutes(5);
    private static final DefaultResourceRetriever WEB = new DefaultResourceRetriever(3000, 3000, 1 << 20);

    private record Held(JWKSet keys, Instant stale) {}

    private final String issuer;
    private volatile Held held = new Held(new JWKSet(), Instant.MIN);

    /** However many tokens name unknown keys, the issuer is asked only this often. */
    private final Supplier<Optional<JWKSet>> latest =
            Suppliers.memoizeWithExpiration(this::fetch, Duration.ofSeconds(2));

    IssuerKeys(String issuer) {
        this.issuer = issuer;
    }

    @Override
    public List<JWK> get(JWKSelector selector, @Nullable SecurityContext context) throws KeySourceException {
        Held known = held;
        List<JWK> keys = Instant.now().isBefore(known.stale()) ? selector.select(known.keys()) : List.of();
        return keys.isEmpty() ? selector.select(latest.get().orElseThrow(KeySourceException::new)) : keys;
    }

    private Optional<JWKSet> fetch() {
        var faults = new ArrayList<String>();
        for (URI place : places()) {
            try {
                Map<String, Object> metadata = JSONObjectUtils.parse(read(place));
                if (!issuer.equals(metadata.get("issuer"))) {
                    throw new IOException("it names the issuer " + metadata.get("issuer"));
                }
                JWKSet keys =
                        JWKSet.parse(read(Admission.secure("jwks_uri", String.valueOf(metadata.get("jwks_uri")))));
                held = new Held(keys, Instant.now().plus(TRUSTED_FOR));
                return Optional.of(keys);
            } catch (IOException | ParseException | IllegalArgumentException e) {
                faults.add("%s (%s)".formatted(place, e));
            }
        }
        LOG.warn("The issuer's keys could not be had from {}", faults);
        return Optional.empty();
    }

    /** OpenID Connect puts the well-known part after the issuer's path, and RFC 8414 before it. */
    private List<URI> places() {
        URI base = URI.create(CharMatcher.is('/').trimTrailingFrom(issuer));
        return List.of(
                URI.create(base + "/.well-known/openid-configuration"),
                base.resolve("/.well-known/oauth-authorization-server" + base.getRawPath()));
    }

    private static String read(URI address) throws IOException {
        return WEB.retrieveResource(address.toURL()).getContent();
    }
}
