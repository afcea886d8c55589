package org.headnote.mcp.hosting;

import com.google.common.collect.ImmutableMap;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import org.headnote.schemas.Json;

/** Why a request goes no further, in words that are safe to send to anyone. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;
    private final int status;
    private final String code;
    private final ImmutableMap<String, String> headers;

    Refusal(int status, String code, String description) {
        this(status, code, description, Map.of());
    }

    Refusal(int status, String code, String description, Map<String, String> headers) {
        super(description, null, false, false);
        this.status = status;
        this.code = code;
        this.headers = ImmutableMap.copyOf(headers);
    }

    void send(HttpServletResponse response) throws IOException {
        response.setStatus(status);
        headers.forEach(response::setHeader);
        response.setContentType("application/json");
        response.getOutputStream()
                .write(Json.MAPPER.writeValueAsBytes(
                        Json.MAPPER.createObjectNode().put("error", code).put("error_description", getMessage())));
    }

    int status() {
        return status;
    }
}
