package org.headnote.readers.pdf;

import java.util.List;
import org.headnote.readers.Manuscript;
import org.headnote.schemas.Page;
/** Writes pages out as one text. */
final class Typescript {
private Typescript() {}
static Manuscript of(List<Page> pages) {
var out = new Manuscript();
for (Page page : pages) {
int start = out.offset();
for (Page.Line line : page.lines()) {
if (line.words().getFirst().text().equals(Lettering.RULE)) { continue; }
for (Page.Word word : line.words()) { out.write(word.text()); out.space(); }
if (line.words().getLast().right() - line.words().getFirst().left() < page.width() / 2 || line.words().getLast().text().endsWith(".")) { out.endBlock(); } }
if (page.confidence() != null) { out.scannedSince(start, page.confidence()); } }
return out; } }
