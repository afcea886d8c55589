package org.headnote.mcp.pages.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.tomcat.util.http.fileupload.FileItemIterator;
import org.apache.tomcat.util.http.fileupload.FileItemStream;
import org.apache.tomcat.util.http.fileupload.FileUpload;
import org.apache.tomcat.util.http.fileupload.servlet.ServletRequestContext;
import org.headnote.crawler.files.Drafts;
import org.headnote.schemas.Causes;
import org.jspecify.annotations.Nullable;

/** What the form sent. It is streamed into memory, since the servlet API's own parts may be written to disk. */
final class Submission {
    static final int MOST_MEGABYTES = 20;
    private static final int MOST_BYTES = MOST_MEGABYTES << 20;
    private static final int MOST_FIELDS = 8;

    private final Map<String, String> fields = new HashMap<>();
    private byte[] file = new byte[0];
    private String name = "";

    Submission(HttpServletRequest request) {
        try {
            FileItemIterator parts = new FileUpload().getItemIterator(new ServletRequestContext(request));
            int room = MOST_BYTES;
            for (int count = 0; parts.hasNext(); count++) {
                FileItemStream part = parts.next();
                byte[] content = part.openStream().readNBytes(room + 1);
                room -= content.length;
                if (room < 0) {
                    throw new IllegalArgumentException(
                            "the draft is over %d MB: paste its text, or check it in parts".formatted(MOST_MEGABYTES));
                }
                if (count == MOST_FIELDS) {
                    throw new IllegalArgumentException("the form has too many fields");
                }
                if (part.isFormField()) {
                    fields.put(part.getFieldName(), new String(content, UTF_8));
                } else if (!name.isEmpty()) {
                    throw new IllegalArgumentException("check one file at a time");
                } else {
                    file = content;
                    name = part.getName();
                }
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "the form did not arrive whole, as multipart/form-data: send it again", e);
        }
    }

    @Nullable
    String jurisdiction() {
        return Strings.emptyToNull(fields.get("jurisdiction"));
    }

    Drafts.Draft draft() {
        String pasted = fields.getOrDefault("text", "");
        if (name.isEmpty() && file.length == 0) {
            return new Drafts.Draft(pasted, List.of());
        }
        if (!pasted.isBlank()) {
            throw new IllegalArgumentException("both text and a file were sent: check one at a time");
        }
        try {
            return Drafts.read(new ByteArrayInputStream(file), name, (_, _) -> {
                throw new IllegalArgumentException(
                        "the PDF has scanned pages, which this page does not read: paste the text, or use `headnote check`, which has OCR");
            });
        } catch (IOException e) {
            throw new IllegalArgumentException(Causes.of(e), e);
        }
    }
}
