package org.headnote.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Dates;
import org.headnote.schemas.Details;
import org.headnote.schemas.Particulars;
import org.jspecify.annotations.Nullable;

/**
 * What the index knows of one original, apart from its text.
 *
 * @param lastNumber its highest paragraph number; 0 if it has none
 * @param lastPage its last page in the report {@code pagedIn}
 * @param bench how many judges sat; 0 if that is not known
 * @param lastSections the highest number in the body and in each schedule, where numbers start at 1; null if it has no provisions
 */
public record Head(
        String original,
        long version,
        Particulars particulars,
        int passages,
        int lastNumber,
        @Nullable Cite pagedIn,
        int lastPage,
        int bench,
        Details details,
        @Nullable Map<String, Integer> lastSections) {

    /**
     * Names this version, so that a passage of any other is never shown under this head. It starts with the time, so that an
     * index can pass over every segment that was written at another.
     */
    String parent() {
        return BaseEncoding.base32Hex()
                .omitPadding()
                .encode(
                        ByteBuffer.allocate(2 * Long.BYTES)
                                .putLong(version)
                                .putLong(Hashing.farmHashFingerprint64()
                                        .hashString(original, UTF_8)
                                        .asLong())
                                .array(),
                        1,
                        15);
    }

    /** Padded, so that ids sort in reading order. */
    static String passageId(String parent, int position) {
        String digits = Integer.toString(position);
        return parent + "#" + "0".repeat(Math.max(0, 8 - digits.length())) + digits;
    }

    static int positionOf(String passageId) {
        return Integer.parseInt(passageId.substring(passageId.indexOf('#') + 1));
    }

    public LocalDate retrieved() {
        return LocalDate.ofInstant(Instant.ofEpochMilli(version / 1000), ZoneOffset.UTC);
    }

    /** 0 if it is undated. */
    public int year() {
        return particulars.day() / 10_000;
    }

    /** Whether this could be a later decision in the same country, and so could cite the other by name. */
    public boolean follows(Head other) {
        String date = particulars.date();
        String earlier = other.particulars.date();
        return particulars.country() == other.particulars.country()
                && (date == null || earlier == null || Dates.lastDay(date) > Dates.firstDay(earlier));
    }
}
