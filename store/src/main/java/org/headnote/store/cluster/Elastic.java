package org.headnote.store.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import co.elastic.clients.elasticsearch.ElasticsearchClient;
import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.elasticsearch._types.ErrorCause;
import co.elastic.clients.elasticsearch.core.MgetRequest;
import co.elastic.clients.elasticsearch.core.get.GetResult;
import co.elastic.clients.elasticsearch.core.mget.MultiGetResponseItem;
import co.elastic.clients.json.jackson.Jackson3JsonpMapper;
import co.elastic.clients.transport.TransportUtils;
import co.elastic.clients.transport.rest_client.RestClientTransport;
import dev.failsafe.FailsafeException;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.apache.http.Header;
import org.apache.http.HttpHost;
import org.apache.http.message.BasicHeader;
import org.elasticsearch.client.ResponseException;
import org.elasticsearch.client.RestClient;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Json;
import org.headnote.store.Unavailable;
import tools.jackson.databind.JsonNode;

/** The connection to Elasticsearch. Every fault leaves it as an {@link Unavailable}. */
public final class Elastic implements AutoCloseable {
    public interface Call<T> {
        T on(ElasticsearchClient client) throws IOException;
    }

    public static final String NO_INDEX = "index_not_found_exception";

    private static final int CONNECTIONS = 64;

    private final ElasticsearchClient client;
    private final Patience patience;

    private Elastic(ClusterSettings settings, Duration timeout, Patience patience) {
        this.patience = patience;
        SSLContext trust =
                settings.get("ELASTICSEARCH_CA").map(Elastic::trusting).orElse(null);
        RestClient http = RestClient.builder(hosts(settings.get("ELASTICSEARCH").orElseThrow()))
                .setDefaultHeaders(
                        authorization(settings).map(value -> new BasicHeader("Authorization", value)).stream()
                                .toArray(Header[]::new))
                .setRequestConfigCallback(request -> request.setConnectTimeout(2000)
                        .setConnectionRequestTimeout((int) timeout.toMillis())
                        .setSocketTimeout((int) timeout.toMillis()))
                .setHttpClientConfigCallback(connections -> connections
                        .setSSLContext(trust)
                        .setMaxConnPerRoute(CONNECTIONS)
                        .setMaxConnTotal(CONNECTIONS))
                .build();
        client = new ElasticsearchClient(new RestClientTransport(http, new Jackson3JsonpMapper(Json.MAPPER)));
    }

    /** Someone is waiting for the answer, so a fault is reported within seconds. */
    public static Elastic forQuestions(ClusterSettings settings) {
        return new Elastic(settings, Duration.ofSeconds(5), new Patience(_ -> false));
    }

    public static Elastic forWrites(ClusterSettings settings) {
        return new Elastic(
                settings,
                Duration.ofMinutes(2),
                new Patience(fault -> fault instanceof IOException && status(fault) != 413));
    }

    private static HttpHost[] hosts(String addresses) {
        if (addresses.contains("@")) {
            throw new IllegalArgumentException(
                    "HEADNOTE_ELASTICSEARCH is shown in errors: give credentials in HEADNOTE_ELASTICSEARCH_USER and HEADNOTE_ELASTICSEARCH_PASSWORD");
        }
        return Arrays.stream(addresses.split("/*(\\s*,\\s*|$)"))
                .map(HttpHost::create)
                .toArray(HttpHost[]::new);
    }

    private static Optional<String> authorization(ClusterSettings settings) {
        return settings.get("ELASTICSEARCH_API_KEY")
                .map(key -> "ApiKey " + key)
                .or(() -> settings.get("ELASTICSEARCH_USER")
                        .map(user -> user + ":"
                                + settings.get("ELASTICSEARCH_PASSWORD").orElse(""))
                        .map(login -> "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8))));
    }

    private static SSLContext trusting(String certificate) {
        try {
            return TransportUtils.sslContextFromHttpCaCrt(new File(certificate));
        } catch (IOException e) {
            throw new IllegalArgumentException("HEADNOTE_ELASTICSEARCH_CA: " + Causes.of(e), e);
        }
    }

    public <T> T call(Call<T> call) {
        try {
            return patience.get(() -> call.on(client));
        } catch (Unavailable e) {
            throw e;
        } catch (RuntimeException e) {
            Throwable fault = e instanceof FailsafeException ? requireNonNull(e.getCause()) : e;
            throw new Unavailable(
                    "Elasticsearch did not answer: "
                            + Causes.of(fault).lines().findFirst().orElse(""),
                    fault);
        }
    }

    /** Empty if the call fails with that type of error. */
    public <T> Optional<T> unless(String error, Call<T> call) {
        return call(connected -> {
            try {
                return Optional.of(call.on(connected));
            } catch (ElasticsearchException e) {
                if (error.equals(e.error().type())) {
                    return Optional.empty();
                }
                throw e;
            }
        });
    }

    /** Creates an index from its settings and mappings, unless another process has. */
    public void create(String index, Map<String, ?> definition) {
        unless(
                "resource_already_exists_exception",
                connected -> connected
                        .indices()
                        .create(request -> request.index(index)
                                .withJson(new StringReader(Json.MAPPER.writeValueAsString(definition)))));
    }

    /** The documents that exist, as they are now and not as of the last refresh. */
    public List<GetResult<JsonNode>> get(MgetRequest request) {
        return call(connected -> {
            var found = new ArrayList<GetResult<JsonNode>>();
            for (MultiGetResponseItem<JsonNode> item :
                    connected.mget(request, JsonNode.class).docs()) {
                if (item.isFailure() && !NO_INDEX.equals(item.failure().error().type())) {
                    throw fault(item.failure().error());
                }
                if (item.isResult() && item.result().found()) {
                    found.add(item.result());
                }
            }
            return found;
        });
    }

    /** A fault in one part of a request, to be thrown so that the whole is tried again. */
    public static IOException fault(ErrorCause error) {
        return new IOException(error.type() + ": " + error.reason());
    }

    /** The HTTP status of a refusal, or 0. */
    public static int status(Throwable fault) {
        return switch (fault) {
            case ResponseException refusal ->
                refusal.getResponse().getStatusLine().getStatusCode();
            case co.elastic.clients.transport.TransportException refusal -> refusal.statusCode();
            default -> 0;
        };
    }

    @Override
    public void close() {
        try {
            client.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
