package org.headnote.ocr;

import com.google.common.primitives.Ints;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How Tesseract is run.
 *
 * @param models a folder of {@code .traineddata} files; null for the English model that is built in
 */
public record OcrSettings(
        String language,
        int engineMode,
        int segmentation,
        @Nullable Path models) {
    public static final OcrSettings USUAL = new OcrSettings("eng", 1, 3, null);

    public static OcrSettings from(Function<String, Optional<String>> settings) {
        String language =
                settings.apply("HEADNOTE_OCR_LANGUAGE").orElse(USUAL.language).strip();
        Path models = settings.apply("HEADNOTE_OCR_MODELS").map(Path::of).orElse(null);
        for (String one : language.split("\\+", -1)) {
            if (models == null
                    ? !one.equals(USUAL.language)
                    : !Files.isReadable(models.resolve(one + ".traineddata"))) {
                throw new IllegalArgumentException(
                        "HEADNOTE_OCR_LANGUAGE names \"%s\": set HEADNOTE_OCR_MODELS to a folder that holds %<s.traineddata"
                                .formatted(one));
            }
        }
        return new OcrSettings(
                language,
                choice(settings, "HEADNOTE_OCR_ENGINE_MODE", USUAL.engineMode, List.of(0, 1, 2, 3)),
                // The other modes recognise nothing, or take the page for one line or word.
                choice(settings, "HEADNOTE_OCR_SEGMENTATION", USUAL.segmentation, List.of(3, 4, 6, 11)),
                models);
    }

    private static int choice(
            Function<String, Optional<String>> settings, String name, int usual, List<Integer> allowed) {
        Integer value = settings.apply(name).isPresent()
                ? Ints.tryParse(settings.apply(name).get().strip())
                : Integer.valueOf(usual);
        if (value == null || !allowed.contains(value)) {
            throw new IllegalArgumentException("%s takes one of %s".formatted(name, allowed));
        }
        return value;
    }

    /** Names these settings in a stored transcript. */
    String edition() {
        return "%s/%d/%d%s".formatted(language, engineMode, segmentation, models == null ? "" : "/own models");
    }
}
