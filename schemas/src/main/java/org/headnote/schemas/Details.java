package org.headnote.schemas;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a reader learnt of a document besides its identity.
 *
 * @param fileNumber the court's number for the proceeding
 * @param warnings reasons to doubt that the text is whole or right, shown with every answer from it
 * @param statute present for legislation and bills
 */
public record Details(
        List<String> judges,
        @Nullable String fileNumber,
        List<String> warnings,
        @Nullable Statute statute) {
    public static final Details NONE = new Details(List.of(), null, List.of(), null);

    /** Opens the warning that marks a text as read by OCR, which is no reason to think it incomplete. */
    public static final String SCANNED = "Read by OCR";

    public boolean mayBeIncomplete() {
        return warnings.stream().anyMatch(warning -> !warning.startsWith(SCANNED));
    }

    public static Details of(Statute statute) {
        return NONE.with(statute);
    }

    public Details with(Statute held) {
        return new Details(judges, fileNumber, warnings, held);
    }

    public Details warning(String warning) {
        return new Details(
                judges,
                fileNumber,
                Stream.concat(warnings.stream(), Stream.of(warning)).toList(),
                statute);
    }
}
