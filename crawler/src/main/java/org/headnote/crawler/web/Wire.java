package org.headnote.crawler.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Suppliers;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.Closer;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Original;
import org.jspecify.annotations.Nullable;

/** One exchange with a server, with no redirect, retry or cookie. Its body is still to be read. */
final class Wire implements Closeable {
    private static final Supplier<CloseableHttpClient> GUARDED =
            Suppliers.memoize(() -> client(new Guard(SystemDefaultDnsResolver.INSTANCE)));
    /** For the address that the operator set, which may well be private. */
    private static final Supplier<CloseableHttpClient> TRUSTING =
            Suppliers.memoize(() -> client(SystemDefaultDnsResolver.INSTANCE));

    private final Request request;
    private final HttpUriRequestBase sent;
    private final CompletableFuture<Void> alarm = new CompletableFuture<>();
    private final Duration patience;
    private final @Nullable String mirrorSetting;
    private final ClassicHttpResponse response;

    private static CloseableHttpClient client(DnsResolver resolver) {
        return HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(resolver)
                        .setMaxConnPerRoute(32)
                        .setMaxConnTotal(256)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(20, TimeUnit.SECONDS)
                                .setSocketTimeout(120, TimeUnit.SECONDS)
                                .build())
                        .build())
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableAuthCaching()
                .build();
    }

    /** The exchange is broken off after {@code patience}, however steadily bytes are dripping in. */
    @SuppressWarnings("FutureReturnValueIgnored") // The alarm has no result.
    Wire(Request request, Terms terms, boolean credentials, Duration patience) throws Trouble {
        this.request = request;
        this.patience = patience;
        mirrorSetting = terms.standIn().isPresent() ? terms.site().setting("URL") : null;
        sent = new HttpUriRequestBase(request.method(), Guard.route(request.url(), terms));
        request.headers().forEach(sent::setHeader);
        sent.setHeader("User-Agent", terms.userAgent());
        terms.site()
                .key()
                .filter(_ -> credentials && Guard.isMain(request.url(), terms.site()))
                .ifPresent(key -> sent.setHeader(
                        key.header(),
                        key.value(terms.settings().apply(key.setting()).orElseThrow())));
        if (request.body() != null) {
            sent.setEntity(new ByteArrayEntity(requireNonNull(request.body()).getBytes(UTF_8), null));
        }
        alarm.orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS).exceptionally(_ -> {
            sent.cancel();
            return null;
        });
        try {
            response = (mirrorSetting == null ? GUARDED : TRUSTING).get().executeOpen(null, sent, null);
        } catch (IOException | IllegalStateException e) {
            Trouble trouble = trouble(e);
            alarm.complete(null);
            throw trouble;
        }
    }

    Trouble trouble(Exception fault) {
        String cause = request.place()
                + (alarm.isCompletedExceptionally()
                        ? " did not answer within %.0f s".formatted(Math.max(1, patience.toMillis() / 1000.0))
                        : ": " + cause(fault));
        return fault instanceof SSLHandshakeException || fault instanceof SSLPeerUnverifiedException
                ? Trouble.failed("TLS failed for " + cause)
                : Trouble.passing(cause);
    }

    /** A fault's own message gives the address called, and a mirror's is not for those who ask to know. */
    private String cause(Exception fault) {
        return mirrorSetting == null
                ? Causes.of(fault)
                : "the call to the address in %s failed (%s)"
                        .formatted(mirrorSetting, fault.getClass().getSimpleName());
    }

    /** The status and headers, with no body. */
    Reply head() {
        return new Reply(
                request.url(),
                response.getCode(),
                Stream.of(response.getHeaders())
                        .collect(toMap(
                                header -> header.getName().toLowerCase(Locale.ROOT),
                                Header::getValue,
                                (first, _) -> first)),
                new byte[0]);
    }

    Reply whole() throws Trouble {
        byte[] body;
        try {
            body = body().readNBytes(Original.MOST_BYTES + 1);
        } catch (IOException e) {
            throw trouble(e);
        }
        if (body.length > Original.MOST_BYTES) {
            throw Trouble.failed(request.place() + ": " + Original.TOO_LARGE);
        }
        return new Reply(request.url(), response.getCode(), head().headers(), body);
    }

    /** A download may take as long as it keeps coming. */
    InputStream unhurried() throws IOException {
        alarm.complete(null);
        return body();
    }

    private InputStream body() throws IOException {
        return response.getEntity() == null
                ? InputStream.nullInputStream()
                : response.getEntity().getContent();
    }

    /** Drops the connection if the body is unfinished, where closing would read the rest of it. */
    @Override
    public void close() {
        alarm.complete(null);
        sent.cancel();
        Closer.closeQuietly(response);
    }
}
