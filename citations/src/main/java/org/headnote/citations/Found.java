package org.headnote.citations;

import org.jspecify.annotations.Nullable;

/** A mention before its authority has been given a number. */
record Found(
        int start,
        int end,
        Mention.Kind kind,
        Mention.Form form,
        @Nullable Cited cited,
        Pinpoint pinpoint,
        @Nullable FullCitation full) {
    static Found ofCase(int start, int end, Mention.Form form, Cited.@Nullable Case cited, Pinpoint pinpoint) {
        return new Found(start, end, Mention.Kind.CASE, form, cited, pinpoint, null);
    }
}
