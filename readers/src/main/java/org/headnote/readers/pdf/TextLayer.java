package org.headnote.readers.pdf;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.contentstream.operator.state.SetMatrix;
import org.apache.pdfbox.contentstream.operator.text.BeginText;
import org.apache.pdfbox.contentstream.operator.text.EndText;
import org.apache.pdfbox.contentstream.operator.text.MoveText;
import org.apache.pdfbox.contentstream.operator.text.MoveTextSetLeading;
import org.apache.pdfbox.contentstream.operator.text.NextLine;
import org.apache.pdfbox.contentstream.operator.text.SetCharSpacing;
import org.apache.pdfbox.contentstream.operator.text.SetFontAndSize;
import org.apache.pdfbox.contentstream.operator.text.SetTextHorizontalScaling;
import org.apache.pdfbox.contentstream.operator.text.SetTextLeading;
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.headnote.schemas.Page;

/** Runs a page's drawing instructions, and notes its words, its rules and how much else it shows. */
final class TextLayer extends PDFStreamEngine {
    /** The PDF standard's own limit: 200 inches. */
    private static final int LONGEST_SIDE = 14_400;

    private static final int MOST_GLYPHS = 200_000;
    private static final int MOST_LINES = 2000;
    private static final int DEEPEST = 30;
    private static final int MOST_SAVED_STATES = 10_000;

    private final int number;
    private final Unpacking unpacking;
    private final IdentityHashMap<COSBase, Float> pictures = new IdentityHashMap<>();
    private final PDRectangle box;
    private final List<Lettering> directions;
    private final IdentityHashMap<PDFont, Map<Integer, String>> spellings = new IdentityHashMap<>();
    private final COSBase inline = new COSDictionary();
    private Point2D.Float pen = new Point2D.Float();

    private int outlines;
    private boolean damaged;
    private int glyphs;

    private TextLayer(PDRectangle box, int number, Unpacking unpacking) {
        this.unpacking = unpacking;
        this.box = box;
        this.number = number;
        directions = IntStream.range(0, 4)
                .mapToObj(turns -> new Lettering(box, turns))
                .toList();
        List.of(
                        new Concatenate(this),
                        new Save(this),
                        new Restore(this),
                        new SetMatrix(this),
                        new BeginText(this),
                        new EndText(this),
                        new MoveText(this),
                        new MoveTextSetLeading(this),
                        new NextLine(this),
                        new SetCharSpacing(this),
                        new SetFontAndSize(this),
                        new SetTextHorizontalScaling(this),
                        new SetTextLeading(this),
                        new SetTextRise(this),
                        new SetWordSpacing(this),
                        new ShowText(this),
                        new ShowTextAdjusted(this),
                        new ShowTextLine(this),
                        new ShowTextLineAndSpace(this))
                .forEach(this::addOperator);
    }

    static TextLayer of(PDPage page, int number, Unpacking unpacking) throws IOException {
        PDRectangle box = page.getCropBox();
        float side = Math.max(box.getWidth(), box.getHeight()) * page.getUserUnit();
        if (side > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "page %d of the PDF is of absurd size: %.0f inches, where the limit is 200"
                            .formatted(number, side / 72));
        }
        var layer = new TextLayer(box, number, unpacking);
        for (COSStream stream : WholePdf.contents(page, number)) {
            layer.check(stream);
        }
        layer.processPage(page);
        return layer;
    }

    /** The page, turned so that most of its text is upright. What runs another way is a stamp or a watermark. */
    Page page() {
        Page page = Collections.max(directions, Comparator.comparingInt(Lettering::glyphs))
                .page();
        if (page.lines().size() > MOST_LINES) {
            throw tooMuch();
        }
        return page;
    }

    Set<COSBase> pictures() {
        return pictures.keySet();
    }

    /** How much of the page is covered by images other than these. */
    double picturedShare(Set<COSBase> ignored) {
        return pictures.entrySet().stream()
                        .filter(picture -> !ignored.contains(picture.getKey()))
                        .mapToDouble(Map.Entry::getValue)
                        .sum()
                / (box.getWidth() * box.getHeight());
    }

    boolean isDamaged() {
        return damaged;
    }

    private void check(COSStream instructions) throws IOException {
        unpacking.draw(instructions);
        damaged |= Unpacking.isCorrupt(instructions);
    }

    /** How many curves and lines are drawn, as they are when letters have been turned into shapes. */
    int outlines() {
        return outlines;
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        if (getLevel() > DEEPEST || getGraphicsStackSize() > MOST_SAVED_STATES) {
            throw tooMuch();
        }
        switch (operator.getName()) {
            case "Do" -> {
                if (!operands.isEmpty() && operands.getFirst() instanceof COSName name) {
                    draw(name);
                }
            }
            case "BI" -> picture(inline);
            case "c", "v", "y" -> outlines++;
            case "m" -> pen = point(operands, 0);
            case "l" -> {
                Point2D.Float from = pen;
                pen = point(operands, 0);
                rule(from, pen);
            }
            case "re" ->
                rule(
                        point(operands, 0),
                        transformedPoint(at(operands, 0) + at(operands, 2), at(operands, 1) + at(operands, 3)));
            default -> super.processOperator(operator, operands);
        }
    }

    private void draw(COSName name) throws IOException {
        if (getResources().isImageXObject(name)) {
            picture(getResources()
                    .getCOSObject()
                    .getCOSDictionary(COSName.XOBJECT)
                    .getDictionaryObject(name));
        } else if (getResources().getXObject(name) instanceof PDFormXObject form) {
            check(form.getCOSObject());
            increaseLevel();
            showForm(form);
            decreaseLevel();
        } else {
            damaged = true;
        }
    }

    private void picture(COSBase image) {
        Matrix placed = getGraphicsState().getCurrentTransformationMatrix();
        pictures.merge(
                image,
                Math.abs(placed.getScaleX() * placed.getScaleY() - placed.getShearX() * placed.getShearY()),
                Float::sum);
    }

    private void rule(Point2D.Float from, Point2D.Float to) {
        if (Math.abs(from.y - to.y) < 2 && Math.abs(from.x - to.x) > 40) {
            directions.getFirst().rule(Math.min(from.x, to.x), Math.max(from.x, to.x), from.y);
        }
    }

    private Point2D.Float point(List<COSBase> operands, int first) {
        return transformedPoint(at(operands, first), at(operands, first + 1));
    }

    private static float at(List<COSBase> operands, int index) {
        return index < operands.size() && operands.get(index) instanceof COSNumber value ? value.floatValue() : 0;
    }

    @Override
    protected void showGlyph(Matrix placed, PDFont font, int code, Vector advance) {
        if (++glyphs > MOST_GLYPHS) {
            throw tooMuch();
        }
        float across = placed.getScaleX();
        float up = placed.getShearY();
        boolean level = Math.abs(across) > Math.abs(up);
        float scale = Math.abs(level ? across : up);
        if (Math.abs(level ? up : across) > scale / 6) {
            return;
        }
        String letters =
                spellings.computeIfAbsent(font, _ -> new HashMap<>()).computeIfAbsent(code, _ -> spell(font, code));
        float width = advance.getX() * scale;
        // A Type 3 font has its own units, so its size is judged from its letters, which average half an em.
        float size = font instanceof PDType3Font
                ? 2 * font.getAverageFontWidth() * Math.abs(font.getFontMatrix().getScaleX()) * scale
                : Math.abs(level ? placed.getScaleY() : placed.getShearX());
        directions
                .get(level ? (across > 0 ? 0 : 2) : (up > 0 ? 1 : 3))
                .add(letters, placed.getTranslateX(), placed.getTranslateY(), width, size);
    }

    private static String spell(PDFont font, int code) {
        String letters = font.toUnicode(code);
        if (letters == null) {
            return "\ufffd";
        }
        char first = letters.isEmpty() ? ' ' : letters.charAt(0);
        if (first >= '\ufb00' && first <= '\ufb06') {
            return Normalizer.normalize(letters, Normalizer.Form.NFKC);
        }
        return switch (first) {
            case '\u00a0', '\u2007', '\u202f', '\u200b' -> " ";
            case '\u00ad', '\u2010', '\u2011' -> "-";
            // Word's bullets, from the private codes of Symbol and Wingdings.
            case '\uf0b7', '\uf0a7' -> "•";
            default -> letters;
        };
    }

    private IllegalArgumentException tooMuch() {
        return new IllegalArgumentException("page %d of the PDF draws far more than a page can show".formatted(number));
    }
    /** PDFBox skips an instruction that it cannot follow, and text can go with it. */
    @Override
    protected void operatorException(Operator operator, List<COSBase> operands, IOException fault) {
        damaged |= operator.getName().startsWith("T");
    }
}
