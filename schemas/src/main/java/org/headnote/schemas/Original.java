package org.headnote.schemas;

/**
 * A document exactly as its source gave it.
 *
 * @param key the source and the source's own id
 * @param version when this content was first taken in, in microseconds; it rises with each change under one key
 */
@SuppressWarnings("ArrayRecordComponent") // Originals are large, and are never compared.
public record Original(String key, long version, Format format, Origin origin, byte[] content) {
    /** The largest original accepted, which a 1 GB heap can index. */
    public static final int MOST_BYTES = 64 << 20;

    public static final String TOO_LARGE = "it is larger than the limit of %d MB".formatted(MOST_BYTES >> 20);

    public Failure.Stamp stamp() {
        return new Failure.Stamp(key, version, format);
    }
}
