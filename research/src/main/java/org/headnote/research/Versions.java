package org.headnote.research;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.headnote.citations.Enactment;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.schemas.Dates;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** The documents held of one enactment. A version is those of one date, since a code or a long Act comes in several. */
record Versions(Enactment enactment, List<Head> heads) {
    /** The enactments with these titles, told apart by year and place. A bill is never a version of an Act. */
    static List<Versions> titled(Collection<Enactment> titles, Corpus corpus) {
        return corpus.statutes().titled(titles).stream()
                .collect(groupingBy(Versions::identity, LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(heads -> heads.stream()
                        .sorted(Comparator.comparingInt(head -> -day(head)))
                        .toList())
                .map(heads -> new Versions(statute(heads.getFirst()).law().enactment(), heads))
                .toList();
    }

    /** The enactments that a citation could mean. */
    static List<Versions> meant(Enactment given, Corpus corpus) {
        return titled(List.of(given), corpus).stream()
                .filter(held -> held.enactment.couldBe(given)
                        && (!isBill(held.heads.getFirst()) || given.title().contains("Bill")))
                .toList();
    }

    /** The enactment of each of these documents, by its identity. */
    static Map<String, Versions> of(Stream<Head> heads, Corpus corpus) {
        return Maps.uniqueIndex(
                titled(
                        heads.filter(head -> head.details().statute() != null)
                                .map(head -> statute(head).law().enactment())
                                .collect(toSet()),
                        corpus),
                versions -> identity(versions.heads.getFirst()));
    }

    /** What every version of an enactment shares. */
    static String identity(Head head) {
        Statute statute = head.details().statute();
        return statute == null
                ? head.original()
                : String.join(
                        " ",
                        statute.law().enactment().key(),
                        "" + statute.law().year(),
                        statute.law().jurisdiction(),
                        "" + isBill(head));
    }

    static Statute statute(Head head) {
        return requireNonNull(head.details().statute());
    }

    static boolean isBill(Head head) {
        Statute statute = head.details().statute();
        return head.particulars().type() == DocumentType.BILL
                || (statute != null && statute.kind() == Statute.Kind.BILL);
    }

    static int day(Head head) {
        return head.particulars().day();
    }

    static String describe(Head head) {
        String date = head.particulars().date();
        return date == null ? "the undated version" : "the version as at " + date;
    }

    /** The documents of the date asked for or earlier, the newest first. An undated one answers for no date. */
    List<Head> until(@Nullable String date) {
        int last = date == null ? 0 : Dates.lastDay(Dates.normalise(date));
        return heads.stream()
                .filter(head -> date == null || (day(head) != 0 && day(head) <= last))
                .toList();
    }

    /** The documents that answer for a date, or for today. Each chapter or part of a code has versions of its own. */
    List<Head> current(@Nullable String date) {
        var newest = new HashMap<String, Integer>();
        return until(date).stream()
                .filter(head -> day(head) == newest.computeIfAbsent(part(head), _ -> day(head)))
                .toList();
    }

    String part(Head head) {
        Particulars own = head.particulars();
        // Not by its heading where that can be helped, since a repeal changes the heading.
        return !enactment.isCodeTitle()
                ? ""
                : switch (own.source()) {
                    case "uscode" -> own.id().replaceFirst("/[^/]*$", "");
                    case "ecfr" -> own.id().replaceFirst("@[^@]*$", "");
                    default -> own.title();
                };
    }

    /** The dates of the versions of this document, the newest first. */
    List<String> dates(Head of) {
        return heads.stream()
                .filter(head -> part(head).equals(part(of)))
                .map(head -> requireNonNullElse(head.particulars().date(), "undated"))
                .distinct()
                .toList();
    }
}
