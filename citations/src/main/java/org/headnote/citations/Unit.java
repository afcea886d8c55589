package org.headnote.citations;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A division of legislation, with the ways in which lawyers write it. */
public enum Unit {
    TITLE("tit", "tit.", "title tit"),
    AMENDMENT("amend", "amend.", "amend amdt"),
    SCHEDULE("sch", "sched.", "schedule sch sched", "schedules schs"),
    CHAPTER("ch", "ch.", "chapter ch chap c", "chapters chs"),
    PART("pt", "pt.", "part pt", "parts pts"),
    DIVISION("div", "div.", "division div", "divisions divs"),
    SUBDIVISION("sub-div", "subdiv.", "subdivision subdiv"),
    ORDER("ord", "Order", "order ord o or", "orders"),
    ARTICLE("art", "art.", "article art", "articles arts"),
    SECTION("s", "§", "section sec sect  s", "sections secs  ss"),
    REGULATION("reg", "reg.", "regulation reg", "regulations regs"),
    RULE("r", "", "rule r", "rules rr"),
    CLAUSE("cl", "cl.", "clause cl", "clauses cls cll"),
    ITEM("item", "item", "item", "items");

    private final String abbreviation;
    private final String american;
    private final String singular;
    private final String plural;

    Unit(String abbreviation, String american, String singular) {
        this(abbreviation, american, singular, "");
    }

    Unit(String abbreviation, String american, String singular, String plural) {
        this.abbreviation = abbreviation;
        this.american = american;
        this.singular = singular;
        this.plural = plural;
    }

    public static Optional<Unit> named(String word) {
        return Arrays.stream(values())
                .filter(unit -> unit.spellings(false).contains(word))
                .findFirst();
    }

    /** Whether it is what is cited, rather than something that groups such things. */
    public boolean isOperative() {
        return compareTo(ARTICLE) >= 0;
    }

    /** Whether the provisions inside it are numbered from the start again. */
    public boolean numbersAfresh() {
        return this == SCHEDULE || this == ORDER;
    }

    List<String> spellings(boolean several) {
        return Words.of(several ? plural : singular);
    }

    /** As AGLC4 has it. */
    public String abbreviation(boolean several) {
        return !several ? abbreviation : abbreviation + (abbreviation.length() == 1 ? abbreviation : "s");
    }

    public String american(boolean several) {
        return several && this == SECTION ? "§§" : american;
    }

    public String indian(boolean several) {
        return this == ORDER ? "Order" : abbreviation(several) + ".";
    }

    /** Whether "art I, § 8" or "O 20 r 2" names one provision, the second inside the first. */
    boolean contains(Unit inner) {
        return switch (this) {
            case TITLE, AMENDMENT, SCHEDULE, CHAPTER, PART, DIVISION, SUBDIVISION -> inner.compareTo(this) > 0;
            case ORDER -> inner == RULE;
            case ARTICLE -> inner == SECTION || inner == CLAUSE;
            case SECTION -> inner == CLAUSE;
            case REGULATION, RULE, CLAUSE, ITEM -> false;
        };
    }

    /** Contracts, reports and judgments have parts, clauses and orders too, so those count only beside an enactment. */
    boolean impliesLegislation() {
        return this == SECTION || this == ARTICLE || this == REGULATION || this == RULE;
    }
}
