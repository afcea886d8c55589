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
        String languageSetting = named(settings, "HEADNOTE_OCR_LANGUAGE", "OCR_LANGUAGE");
        String language = settings.apply(languageSetting).orElse(USUAL.language).strip();
        Path models = settings.apply("HEADNOTE_OCR_MODELS").map(Path::of).orElse(null);
        for (String one : language.split("\\+", -1)) {
            if (models == null
                    ? !one.equals(USUAL.language)
                    : !Files.isReadable(models.resolve(one + ".traineddata"))) {
                throw new IllegalArgumentException(
                        "%s names \"%s\": set HEADNOTE_OCR_MODELS to a folder that holds %<s.traineddata"
                                .formatted(languageSetting, one));
            }
        }
        return new OcrSettings(
                language,
                choice(
                        settings,
                        named(settings, "HEADNOTE_OCR_ENGINE_MODE", "OCR_OEM"),
                        USUAL.engineMode,
                        List.of(0, 1, 2, 3)),
                // The other modes recognise nothing, or take the page for one line or word.
                choice(
                        settings,
                        named(settings, "HEADNOTE_OCR_SEGMENTATION", "OCR_PSM"),
                        USUAL.segmentation,
                        List.of(3, 4, 6, 11)),
                models);
    }

    /** jurisd's name for a setting counts only where ours is not set. */
    private static String named(Function<String, Optional<String>> settings, String ours, String jurisds) {
        return settings.apply(ours).isPresent() ? ours : jurisds;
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
