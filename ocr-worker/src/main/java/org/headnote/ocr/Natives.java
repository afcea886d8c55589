package org.headnote.ocr;

import com.google.common.base.Suppliers;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import net.sourceforge.tess4j.TessAPI;
import org.bytedeco.javacpp.Loader;

/** Tesseract's libraries and English model, unpacked from their jars into the user's cache on first use. */
final class Natives {
    private static final Supplier<TessAPI> API = Suppliers.memoize(Natives::load);

    private Natives() {}

    static TessAPI api() {
        return API.get();
    }

    private static TessAPI load() {
        // Tess4J would otherwise bind to whatever Tesseract the system has, or to none.
        System.setProperty(
                "jna.library.path", new File(Loader.load(org.bytedeco.tesseract.global.tesseract.class)).getParent());
        org.bytedeco.leptonica.global.leptonica.setMsgSeverity(org.bytedeco.leptonica.global.leptonica.L_SEVERITY_NONE);
        return TessAPI.INSTANCE;
    }

    static synchronized String builtInModels() {
        try {
            return Loader.cacheResource(TessAPI.class, "/tessdata/eng.traineddata")
                    .getParent();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
