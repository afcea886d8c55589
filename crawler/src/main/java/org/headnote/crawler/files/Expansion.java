package org.headnote.crawler.files;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Stops a file that unpacks to far more than any documents would. */
final class Expansion {
    private static final long FREE_BYTES = 256 << 20;
    private static final int MOST_TIMES = 300;

    /** It ends the reading of the whole file, not just of one member. */
    static final class Bomb extends IOException {
        Bomb(String cause) {
            super(cause);
        }
    }

    private long packed;
    private long unpacked;

    InputStream packed(InputStream in) {
        return new ProxyInputStream(in) {
            @Override
            protected void afterRead(int bytes) {
                packed += Math.max(0, bytes);
            }
        };
    }

    InputStream unpacked(InputStream in) {
        return new ProxyInputStream(in) {
            @Override
            protected void afterRead(int bytes) throws Bomb {
                unpacked += Math.max(0, bytes);
                if (unpacked > Math.max(FREE_BYTES, MOST_TIMES * packed)) {
                    throw new Bomb(
                            "it unpacks to over %d times its size, as a compression bomb does".formatted(MOST_TIMES));
                }
            }
        };
    }
}
