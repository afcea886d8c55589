package org.headnote.crawler.sources;

import java.nio.charset.StandardCharsets;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Trouble;

/** Keeps an error page from being stored as a judgment. */
public final class Pdfs {
    private Pdfs() {}

    public static byte[] in(Reply reply) throws Trouble {
        if (!new String(reply.body(), 0, Math.min(1024, reply.body().length), StandardCharsets.ISO_8859_1)
                .contains("%PDF-")) {
            throw Trouble.changed(reply.url().getPath() + " is not a PDF");
        }
        return reply.body();
    }
}
