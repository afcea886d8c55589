package org.headnote.ocr;

import org.headnote.schemas.Page;
import static java.nio.charset.StandardCharsets.UTF_8;
import net.sourceforge.tess4j.TessAPI;
import net.sourceforge.tess4j.ITessAPI;
/** One instance of Tesseract, for one thread at a time. It is kept, since loading a model costs as much as a short page. */
final class Engine implements AutoCloseable {
    private static final int WORD = ITessAPI.TessPageIteratorLevel.RIL_WORD;
    private static final int LINE = ITessAPI.TessPageIteratorLevel.RIL_TEXTLINE;

    private final TessAPI api = Natives.api();
    private final ITessAPI.TessBaseAPI handle = api.TessBaseAPICreate();

    Engine(OcrSettings settings) {
        String models = settings.models() == null ? Natives.builtInModels() : settings.models().toString();
        if (api.TessBaseAPIInit2(handle, models, settings.language(), settings.engineMode()) != 0) {
            close();
            throw new IllegalArgumentException("Tesseract cannot run the model \"%s\" in engine mode %d; the built-in model has only mode 1".formatted(settings.language(), settings.engineMode()));
        }
        api.TessBaseAPISetPageSegMode(handle, settings.segmentation());
        api.TessBaseAPISetVariable(handle, "debug_file", com.sun.jna.Platform.isWindows() ? "NUL" : "/dev/null");
        // Trying each doubtful line again as white on black finds nothing in a judgment.
        api.TessBaseAPISetVariable(handle, "invert_threshold", "0");
        for (String v : System.getProperty("vars", "").split(",")) if (!v.isEmpty()) api.TessBaseAPISetVariable(handle, v.split("=")[0], v.split("=")[1]);
    }

    Page read(PageImage image) {
        api.TessBaseAPISetImage(handle, image.dots(), image.width(), image.height(), 1, image.stride());
        api.TessBaseAPISetSourceResolution(handle, Math.round(72 * image.dotsPerPoint()));
        try {
            api.TessBaseAPIRecognize(handle, null);
            com.sun.jna.Pointer hocr = api.TessBaseAPIGetHOCRText(handle, 0);
            try {
                return Hocr.page(hocr.getString(0, UTF_8.name()), image);
            } finally {
                api.TessDeleteText(hocr);
            }
        } finally {
            api.TessBaseAPIClear(handle);
        }
    }

    @Override
    public void close() {
        api.TessBaseAPIDelete(handle);
    }
}
