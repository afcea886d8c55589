package org.headnote.corpus;

import java.util.Map;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Details;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Json;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.PageBreak;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Statute;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** The stored form of entries. One question can read thousands of heads, links or passages, so those are packed, which loads several times as fast as JSON. */
final class Payload {
    /** Only legislation has these, so they are left as JSON. */
    record Enacted(@Nullable Statute statute, @Nullable Map<String, Integer> lastSections) {
        static final Enacted NOT = new Enacted(null, null);
    }

    private Payload() {}

    static byte[] of(Head head) {
        var out = new Packer();
        var enacted = new Enacted(head.details().statute(), head.lastSections());
        out.optionalText(enacted.equals(Enacted.NOT) ? null : Json.MAPPER.writeValueAsString(enacted));
        out.text(head.original());
        out.number(head.version());
        write(out, head.particulars());
        out.number(head.passages());
        out.number(head.lastNumber());
        out.optional(head.pagedIn(), Payload::write);
        out.number(head.lastPage());
        out.number(head.bench());
        out.list(head.details().judges(), Packer::text);
        out.optionalText(head.details().fileNumber());
        out.list(head.details().warnings(), Packer::text);
        return out.bytes();
    }

    static Head head(byte[] payload) {
        var in = new Unpacker(payload);
        Enacted enacted = in.flag() ? Json.MAPPER.readValue(in.text(), Enacted.class) : Enacted.NOT;
        return new Head(
                in.text(),
                in.longNumber(),
                particulars(in),
                in.number(),
                in.number(),
                in.flag() ? cite(in) : null,
                in.number(),
                in.number(),
                new Details(in.list(Unpacker::text), in.optionalText(), in.list(Unpacker::text), enacted.statute()),
                enacted.lastSections());
    }

    private static void write(Packer out, Particulars particulars) {
        out.text(particulars.id());
        out.text(particulars.title());
        out.constant(particulars.type());
        out.list(particulars.citations(), Payload::write);
        out.optionalText(particulars.jurisdiction());
        out.optionalText(particulars.court());
        out.optionalText(particulars.date());
        out.optionalText(particulars.url());
        out.text(particulars.source());
    }

    private static Particulars particulars(Unpacker in) {
        return new Particulars(
                in.text(),
                in.text(),
                in.constant(DocumentType.values()),
                in.list(Payload::cite),
                in.optionalText(),
                in.optionalText(),
                in.optionalText(),
                in.optionalText(),
                in.text());
    }

    private static void write(Packer out, Cite cite) {
        out.text(cite.text());
        out.text(cite.key());
        out.flag(cite.neutral());
    }

    private static Cite cite(Unpacker in) {
        return new Cite(in.text(), in.text(), in.flag());
    }

    static byte[] of(Link link) {
        var out = new Packer();
        out.text(link.original());
        out.number(link.version());
        out.number(link.number());
        write(out, link.authority());
        out.number(link.mentions());
        out.list(link.places(), Payload::write);
        out.list(link.acts(), Payload::write);
        return out.bytes();
    }

    static Link link(byte[] payload) {
        var in = new Unpacker(payload);
        return new Link(
                in.text(),
                in.longNumber(),
                in.number(),
                authority(in),
                in.number(),
                in.list(Payload::at),
                in.list(Payload::act));
    }

    private static void write(Packer out, CitedAuthority authority) {
        out.optionalText(authority.name());
        out.optionalText(authority.alias());
        out.list(authority.citations(), Payload::write);
        out.number(authority.year());
        out.optional(authority.law(), (_, law) -> {
            out.text(law.title());
            out.number(law.year());
            out.optionalText(law.jurisdiction());
        });
        out.constant(authority.witness());
    }

    private static CitedAuthority authority(Unpacker in) {
        return new CitedAuthority(
                in.optionalText(),
                in.optionalText(),
                in.list(Payload::cite),
                in.number(),
                in.flag() ? new CitedAuthority.Law(in.text(), in.number(), in.optionalText()) : null,
                in.constant(CitedAuthority.Witness.values()));
    }

    private static void write(Packer out, Link.At at) {
        out.number(at.position());
        out.number(at.start());
        out.number(at.end());
        out.optionalText(at.pinpoint());
        out.list(at.places(), Packer::text);
    }

    private static Link.At at(Unpacker in) {
        return new Link.At(in.number(), in.number(), in.number(), in.optionalText(), in.list(Unpacker::text));
    }

    private static void write(Packer out, Link.Act act) {
        out.constant(act.treatment());
        out.flag(act.partial());
        out.constant(act.basis());
        out.optional(act.by(), Payload::write);
        write(out, act.sentence());
    }

    private static Link.Act act(Unpacker in) {
        return new Link.Act(
                in.constant(Treatment.values()),
                in.flag(),
                in.constant(Ruling.Basis.values()),
                in.flag() ? authority(in) : null,
                at(in));
    }

    static byte[] of(Passage passage) {
        var out = new Packer();
        out.text(passage.original());
        out.number(passage.position());
        out.text(passage.text());
        write(out, passage.paragraph());
        out.list(passage.pages(), (_, page) -> {
            out.number(page.offset());
            out.number(page.page());
        });
        out.list(passage.sightings(), (_, sighting) -> {
            out.number(sighting.start());
            out.number(sighting.end());
            out.list(sighting.keys(), Packer::text);
        });
        out.optionalText(passage.provision());
        return out.bytes();
    }

    static Passage passage(byte[] payload) {
        var in = new Unpacker(payload);
        return new Passage(
                in.text(),
                in.number(),
                in.text(),
                paragraph(in),
                in.list(_ -> new PageBreak(in.number(), in.number())),
                in.list(_ -> new Passage.Sighting(in.number(), in.number(), in.list(Unpacker::text))),
                in.optionalText());
    }

    private static void write(Packer out, Paragraph paragraph) {
        out.number(paragraph.start());
        out.number(paragraph.end());
        out.optionalText(paragraph.label());
        out.number(paragraph.within());
        out.number(paragraph.firstPage());
        out.number(paragraph.lastPage());
        out.optionalText(paragraph.footnote());
        out.constant(paragraph.opinion().kind());
        out.optionalText(paragraph.opinion().author());
        out.optional(paragraph.heads(), Packer::constant);
        out.optional(paragraph.ocrConfidence(), (_, confidence) -> out.number(confidence));
    }

    private static Paragraph paragraph(Unpacker in) {
        return new Paragraph(
                in.number(),
                in.number(),
                in.optionalText(),
                in.number(),
                in.number(),
                in.number(),
                in.optionalText(),
                new Opinion(in.constant(Opinion.Kind.values()), in.optionalText()),
                in.flag() ? in.constant(Paragraph.Part.values()) : null,
                in.flag() ? Integer.valueOf(in.number()) : null);
    }

    static byte[] of(Section section) {
        return Json.MAPPER.writeValueAsBytes(section);
    }

    static Section section(byte[] payload) {
        return Json.MAPPER.readValue(payload, Section.class);
    }
}
