package org.headnote.store;

import com.github.luben.zstd.Zstd;

/** Compression for stored contents. */
public final class Packing {
    private Packing() {}

    public static byte[] pack(byte[] content) {
        return Zstd.compress(content, 1);
    }

    public static byte[] unpack(byte[] packed) {
        return Zstd.decompress(packed, Math.toIntExact(Zstd.getFrameContentSize(packed)));
    }
}
