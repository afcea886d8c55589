package org.headnote.mcp.hosting;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Sets;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.headnote.mcp.Caller;
import org.headnote.mcp.ToolSet;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtClaimValidator;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.JwtValidationException;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.server.resource.OAuth2ProtectedResourceMetadata;
import org.springframework.security.oauth2.server.resource.authentication.JwtGrantedAuthoritiesConverter;
import org.springframework.security.oauth2.server.resource.web.DefaultBearerTokenResolver;

/** An OAuth 2.1 resource server: each request brings a JWT that one issuer made for this server. */
final class OAuthDoor implements Door {
    private static final String METADATA = "/.well-known/oauth-protected-resource";

    /** A client asks for a token for the address that it was given, so each of these is a resource. */
    private static final List<String> PATHS = Stream.concat(
                    Stream.of("", "/mcp"),
                    Stream.of(ToolSet.values()).map(ToolSet::code).map(set -> "/mcp/" + set))
            .toList();

    private final DefaultBearerTokenResolver bearer = new DefaultBearerTokenResolver();
    private final JwtGrantedAuthoritiesConverter granted = new JwtGrantedAuthoritiesConverter();
    private final NimbusJwtDecoder decoder;
    private final String url;
    private final String issuer;
    private final List<String> scopes;
    private final Optional<String> owner;
    private final List<String> monitors;

    OAuthDoor(String url, String issuer, Function<String, Optional<String>> settings) {
        this.url = url;
        this.issuer = issuer;
        scopes = Admission.list(settings, "HEADNOTE_OAUTH_SCOPE").orElse(List.of("headnote"));
        owner = settings.apply("HEADNOTE_OAUTH_OWNER").map(String::strip);
        monitors = Admission.list(settings, "HEADNOTE_OAUTH_MONITORS").orElse(List.of());
        granted.setAuthorityPrefix("");
        decoder = decoder(
                issuer,
                Admission.list(settings, "HEADNOTE_OAUTH_AUDIENCE")
                        .orElse(Stream.concat(PATHS.stream(), Stream.of("/"))
                                .map(url::concat)
                                .toList()));
    }

    private static NimbusJwtDecoder decoder(String issuer, List<String> audiences) {
        var signatures = new DefaultJWTProcessor<SecurityContext>();
        signatures.setJWSKeySelector(new JWSVerificationKeySelector<>(
                Sets.union(JWSAlgorithm.Family.RSA, JWSAlgorithm.Family.EC), new IssuerKeys(issuer)));
        signatures.setJWSTypeVerifier(new DefaultJOSEObjectTypeVerifier<>(
                JOSEObjectType.JWT, new JOSEObjectType("at+jwt"), new JOSEObjectType("application/at+jwt"), null));
        // The claims are left to the validators below, which say what is wrong.
        signatures.setJWTClaimsSetVerifier((_, _) -> {});
        var lifetime = new JwtTimestampValidator(Duration.ofSeconds(30));
        lifetime.setAllowEmptyExpiryClaim(false);
        var decoder = new NimbusJwtDecoder(signatures);
        decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                lifetime,
                new JwtIssuerValidator(issuer),
                new JwtClaimValidator<List<String>>(
                        "aud", named -> named != null && !Collections.disjoint(named, audiences)),
                new JwtClaimValidator<String>("sub", subject -> subject != null && !subject.isBlank())));
        return decoder;
    }

    @Override
    public Visitor admit(HttpServletRequest request) throws Refusal {
        Jwt token = token(request);
        if (!AuthorityUtils.authorityListToSet(granted.convert(token)).containsAll(scopes)) {
            throw challenge(request, 403, "insufficient_scope", "The token lacks a scope that is needed.");
        }
        String subject = requireNonNull(token.getSubject());
        boolean owns = owner.equals(Optional.of(subject));
        String user = owns ? Caller.OWNER : issuer + "#" + subject;
        // Not a scope, since many issuers grant any scope that a client asks for.
        return new Visitor(new Caller(user, true), user, owns || monitors.contains(subject));
    }

    private Jwt token(HttpServletRequest request) throws Refusal {
        try {
            String token = bearer.resolve(request);
            if (token == null) {
                throw challenge(request, 401, null, "A bearer token is needed.");
            }
            return decoder.decode(token);
        } catch (JwtValidationException e) {
            throw challenge(
                    request,
                    401,
                    "invalid_token",
                    e.getErrors().stream().map(error -> error.getDescription()).collect(joining("; ")));
        } catch (JwtException | OAuth2AuthenticationException e) {
            if (e.getCause() instanceof KeySourceException) {
                throw new Refusal(
                        503,
                        "temporarily_unavailable",
                        "The issuer's keys could not be had, so the token could not be checked.",
                        Map.of("Retry-After", "5"));
            }
            throw challenge(request, 401, "invalid_token", "The token is not a JWT that the issuer signed.");
        }
    }

    /** RFC 6750 gives no error code to a request that brought no token. */
    private Refusal challenge(HttpServletRequest request, int status, @Nullable String error, String description) {
        String path = Gate.path(request);
        String header = "Bearer %sscope=\"%s\", resource_metadata=\"%s\""
                .formatted(
                        error == null ? "" : "error=\"%s\", ".formatted(error),
                        String.join(" ", scopes),
                        url + METADATA + (PATHS.contains(path) ? path : ""));
        return new Refusal(
                status, requireNonNullElse(error, "unauthorized"), description, Map.of("WWW-Authenticate", header));
    }

    @Override
    public Map<String, String> notices() {
        return PATHS.stream().collect(toMap(METADATA::concat, path -> {
            var metadata = OAuth2ProtectedResourceMetadata.builder()
                    .resource(url + path)
                    .resourceName("Headnote")
                    .authorizationServer(issuer)
                    .bearerMethod("header");
            scopes.forEach(metadata::scope);
            return Json.MAPPER.writeValueAsString(metadata.build().getClaims());
        }));
    }
}
