package org.headnote.citations;

import java.util.Optional;
import java.util.Set;

/**
 * A report series, a court's neutral numbering, or a publisher's database.
 *
 * @param byYearFrom with {@code byYearTo}, the years in which volume numbers restart each year
 * @param family the courts that it reports, where that is narrow enough to rule out a parallel citation
 */
public record Series(
        String abbreviation,
        Country country,
        Form form,
        Standing standing,
        int byYearFrom,
        int byYearTo,
        String family) {

    public enum Form {
        /** {@code [1992] HCA 23} */
        BRACKETED,
        /** {@code 2024 INSC 13} */
        YEAR_FIRST,
        /** {@code 2023:DHC:2468} */
        COLONS,
        /** {@code 2010-Ohio-1234} */
        HYPHENATED,
        /** {@code T.C. Memo. 2020-26} */
        MEMORANDUM,
        /** {@code MANU/SC/0067/1951} */
        MANUPATRA,
        /** {@code (1992) 175 CLR 1} or {@code [1932] AC 562} */
        REPORT,
        /** {@code (2000) ATPR 41-761} */
        LOOSELEAF,
        /** {@code (1868) LR 3 HL 330} */
        LAW_REPORTS,
        /** {@code (1980) 4 SCC 428} */
        INDIAN,
        /** {@code AIR 1974 SC 806} */
        AIR,
        /** {@code JT 1991 (1) SC 216} */
        JT,
        /** {@code (1902) ILR 25 Mad 457} */
        ILR,
        /** {@code 367 U.S. 643} */
        AMERICAN
    }

    /** In the order in which a case's citations are given. */
    public enum Standing {
        NEUTRAL,
        OFFICIAL,
        GENERAL,
        SUBJECT,
        DATABASE,
        UNLISTED
    }

    boolean goesByYear(int year) {
        return year >= byYearFrom && year <= byYearTo;
    }

    /** Whether the last number counts decisions rather than pages. */
    public boolean numbersDecisions() {
        return standing == Standing.NEUTRAL || standing == Standing.DATABASE;
    }

    /** U.S. Reports, the Commonwealth Law Reports and the Supreme Court Reports each report one court. */
    public Optional<Court> soleCourt() {
        return Set.of("scotus", "insc", "hca").contains(family) ? Court.named(family) : Optional.empty();
    }
}
