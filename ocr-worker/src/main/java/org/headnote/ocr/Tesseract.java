package org.headnote.ocr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.util.List;
import net.sourceforge.tess4j.ITessAPI;
import net.sourceforge.tess4j.TessAPI;

/** One instance of Tesseract, for one thread at a time. It is kept, since loading a model costs as much as a short page. */
final class Tesseract {

    /** A page takes about a second, but a photograph or pure noise can take many minutes. */
    private static final int MOST_SECONDS = 120;

    private final int segmentation;
    private final TessAPI api = Natives.api();
    private final ITessAPI.TessBaseAPI handle = api.TessBaseAPICreate();

    Tesseract(OcrSettings settings) {
        String models = settings.models() == null
                ? Natives.builtInModels()
                : settings.models().toString();
        if (api.TessBaseAPIInit2(handle, models, settings.language(), settings.engineMode()) != 0) {
            api.TessBaseAPIDelete(handle);
            throw new IllegalArgumentException(
                    "Tesseract cannot run the model \"%s\" in engine mode %d; the built-in model has only mode 1"
                            .formatted(settings.language(), settings.engineMode()));
        }
        segmentation = settings.segmentation();
        api.TessBaseAPISetVariable(handle, "debug_file", Platform.isWindows() ? "NUL" : "/dev/null");
        // Trying each doubtful line again as white on black finds nothing in a judgment.
        api.TessBaseAPISetVariable(handle, "invert_threshold", "0");
    }

    List<Hocr.Line> page(PageImage.Dots image) {
        return read(image, segmentation);
    }

    List<Hocr.Line> figures(PageImage.Dots strip) {
        return read(strip, ITessAPI.TessPageSegMode.PSM_SINGLE_LINE);
    }

    private List<Hocr.Line> read(PageImage.Dots image, int mode) {
        api.TessBaseAPISetPageSegMode(handle, mode);
        api.TessBaseAPISetImage(handle, image.bytes(), image.width(), image.height(), 1, image.stride());
        api.TessBaseAPISetSourceResolution(handle, Math.round(72 * image.perPoint()));
        ITessAPI.ETEXT_DESC deadline = api.TessMonitorCreate();
        // Only Tesseract knows the layout of this structure.
        deadline.setAutoSynch(false);
        try {
            api.TessMonitorSetDeadlineMSecs(deadline, MOST_SECONDS * 1000);
            if (api.TessBaseAPIRecognize(handle, deadline) != 0) {
                throw new IllegalArgumentException(
                        "Tesseract failed, or did not finish in %d seconds".formatted(MOST_SECONDS));
            }
            Pointer report = api.TessBaseAPIGetHOCRText(handle, 0);
            String hocr = report.getString(0, UTF_8.name());
            api.TessDeleteText(report);
            return Hocr.lines(hocr);
        } finally {
            api.TessMonitorDelete(deadline);
            api.TessBaseAPIClear(handle);
        }
    }
}
