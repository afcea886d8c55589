package org.headnote.readers.caption;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.headnote.readers.Loose;
import org.headnote.readers.Manuscript;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Particulars;
import org.headnote.schemas.Statute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaptionTest {
    private static final String REASONS =
            "\n1 The appellant says that the trial was unfair: Marsh v Tern [2009] NSWCA 3.";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
HIGH COURT OF AUSTRALIA~MARSH CJ,~TERN AND WREN JJ~ANN HARLOW APPELLANT~AND~QUILL RESPONDENT~Harlow v Quill Mining and~Energy Ltd~[2022] HCA 91~Date of Hearing: 1 May 2021~Date of Judgment: 9 February 2022~S7/2021 | Harlow v Quill Mining and Energy Ltd; [[2022] HCA 91]; HCA; 2022-02-09; S7/2021; [MARSH, TERN, WREN]
FEDERAL COURT OF AUSTRALIA~Harlow v Quill [2020] FCAFC 9~Appeal from: Harlow v Quill [2019] FCA 4~File number: VID 5 of 2019~Judges: MARSH AND TERN JJ~Date of judgment: 3 March 2020 | Harlow v Quill; [[2020] FCAFC 9]; FCAFC; 2020-03-03; VID 5 of 2019; [MARSH, TERN]
FEDERAL COURT OF AUSTRALIA~Appeal from:~Harlow v Quill [2019] FCA 4~Date of judgment: 3 March 2020 | a.txt; []; FCA; 2020-03-03; null; []
Court of Appeal~Supreme Court~New South Wales~Case Name:~Harlow v Quill~Medium Neutral Citation:~[2021] NSWCA 40~Decision Date:~4 March 2021~Before:~Marsh P; Tern JA~Decision under appeal~Citation:~[2020] NSWSC 1 | Harlow v Quill; [[2021] NSWCA 40]; NSWCA; 2021-03-04; null; [Marsh, Tern]
IN THE HIGH COURT OF NEW ZEALAND~NELSON REGISTRY~CIV 2009-442-12~BETWEEN ANN HARLOW~First Plaintiff~AND BO HARLOW~Second Plaintiff~AND QUILL AND~TERN LTD~Defendant~Hearing: 1 May 2009~Judgment: 2 June 2009~JUDGMENT OF MARSH J | ANN HARLOW v QUILL AND TERN LTD; []; NZHC; 2009-06-02; CIV 2009-442-12; [MARSH]
2024:DHC:77~IN THE HIGH COURT OF DELHI AT NEW DELHI~Date of decision: 02.04.2024~CIVIL APPEAL NO. 4 OF 2023~HARLOW S/o Tern ...Appellant~versus~QUILL ...Respondent~CORAM:~HON'BLE MS. JUSTICE A. MARSH | HARLOW v QUILL; [2024:DHC:77]; DHC; 2024-04-02; CIVIL APPEAL NO. 4 OF 2023; [A. MARSH]
See Marsh v. Tern, 200 U. S. 1, 7.~SUPREME COURT OF THE UNITED STATES~Syllabus~HARLOW ET AL. v. QUILL~CERTIORARI TO THE UNITED STATES COURT OF APPEALS FOR THE FIFTH CIRCUIT~No. 19–12. Argued May 1, 2021—Decided June 2, 2022 | HARLOW v QUILL; []; scotus; 2022-06-02; 19–12; []
UNITED STATES DISTRICT COURT~SOUTHERN DISTRICT OF NEW YORK~ANN HARLOW,~Plaintiff,~v.~QUILL, INC.,~Defendant.~ORDER GRANTING~DEFENDANT'S MOTION TO DISMISS | ANN HARLOW v QUILL, INC.; []; nysd; null; null; []
UNITED STATES COURT OF APPEALS~FOR THE NINTH CIRCUIT~ANN HARLOW,~Plaintiff-Appellee,~v.~QUILL LLC,~Defendant-Appellant.~No. 21-15~OPINION~Filed May 3, 2022~Before: Ann Marsh and Bo Tern, Circuit Judges. | ANN HARLOW v QUILL LLC; []; ca9; 2022-05-03; 21-15; [Ann Marsh, Bo Tern]
SUPREME COURT OF VICTORIA~COURT OF APPEAL~Harlow v Quill [2019] VCC 4~JUDGMENT | Harlow v Quill; []; VSCA; null; null; []
Harlow v Quill [2011] NSWCA 40 | Harlow v Quill; [[2011] NSWCA 40]; NSWCA; 2011; null; []
REASONS FOR JUDGMENT | a.txt; []; null; null; null; []
""")
    void readsAJudgmentsCaption(String caption, String expected) {
        Document document = identify(caption + REASONS);
        Particulars found = document.particulars();
        assertThat(found.type()).isEqualTo(DocumentType.CASE);
        assertThat(Stream.of(
                                found.title(),
                                found.citations().stream().map(Cite::text).toList(),
                                found.court(),
                                found.date(),
                                document.details().fileNumber(),
                                document.details().judges())
                        .map(String::valueOf)
                        .collect(Collectors.joining("; ")))
                .isEqualTo(expected);
    }

    @Test
    void takesAnIndianBenchFromItsSignaturesOnlyIfAllAreLegible() {
        String judgment =
                "2024 INSC 9~Page 1 of 2~IN THE SUPREME COURT OF INDIA~HARLOW …APPELLANT~VERSUS~QUILL …RESPONDENT~J U D G M E N T"
                        + REASONS + "~……J.~(A. MARSH)~……J.~%s~New Delhi;~May 02, 2024";
        Document signed = identify(judgment.formatted("[B. TERN]"));
        assertThat(signed.details().judges()).containsExactly("A. MARSH", "B. TERN");
        assertThat(signed.particulars().date()).isEqualTo("2024-05-02");
        assertThat(signed.particulars().citations()).extracting(Cite::text).containsExactly("2024 INSC 9");
        assertThat(identify(judgment.formatted("12")).details().judges()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UNITED STATES DISTRICT COURT~DISTRICT OF ARIZONA~HARLOW,~Plaintiff,~v.~QUILL,~Defendant.~PLAINTIFF'S MOTION FOR SUMMARY JUDGMENT",
                "UNITED STATES DISTRICT COURT~DISTRICT OF ARIZONA~HARLOW,~Plaintiff,~v.~QUILL,~Defendant.~[PROPOSED] ORDER",
                "IN THE HIGH COURT OF AUSTRALIA~BETWEEN: HARLOW~Appellant~and~QUILL~Respondent~APPELLANT'S SUBMISSIONS",
                "IN THE HIGH COURT OF DELHI~HARLOW ...Petitioner~versus~QUILL ...Respondent~MOST RESPECTFULLY SHOWETH:",
                "Case note~Harlow v Quill [2011] NSWCA 40",
                "Notes for Tuesday"
            })
    void doesNotTakeOtherPapersForJudgments(String head) {
        Document paper = identify(head + REASONS);
        assertThat(paper.particulars().type()).isEqualTo(DocumentType.REPORT);
        assertThat(paper.particulars().citations()).isEmpty();
        assertThat(paper.details().warnings()).singleElement().asString().contains("does not count as a citing case");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
Harbours Act 1990 No 4~New South Wales~Current version for 1 May 2021 to date | Harbours Act 1990 (NSW) 2021-05-01 ACT IN_FORCE
Harbours Act 1990 No 4~New South Wales~Repealed version for 1 May 2021 to 2 May 2022~1 Short title | Harbours Act 1990 (NSW) 2021-05-01 ACT REPEALED
Queensland~District Court Rules 2001~Reprint No. 2 | District Court Rules 2001 (Qld) null REGULATION UNKNOWN
Harbours Amendment Bill 2020~A Bill for an Act about ports~The Parliament of Australia enacts: | Harbours Amendment Bill 2020 (Cth) null BILL BILL
THE HARBOURS ACT, 1963~BE it enacted in the Fourteenth Year of the Republic of India | THE HARBOURS ACT, 1963 null ACT UNKNOWN
""")
    void readsAnEnactmentsFrontPage(String front, String expected) {
        Document law = identify(front);
        Statute statute = Objects.requireNonNull(law.details().statute());
        assertThat("%s %s %s %s"
                        .formatted(
                                law.particulars().title(), law.particulars().date(), statute.kind(), statute.force()))
                .isEqualTo(expected);
    }

    @Test
    void neverTakesACitedCasesCitationWhateverTheCaptionHolds() {
        List<String> lines = List.of(
                "FEDERAL COURT OF AUSTRALIA",
                "BETWEEN",
                "HARLOW",
                "Applicant",
                "AND",
                "v",
                "Respondent",
                ")",
                "JUDGMENT",
                "Date of judgment: 31 June 2020",
                "Judge:",
                "",
                "IN THE COURT",
                "……J.",
                "Appeal from: Harlow v Quill [2020] FCA 4",
                "Cases cited:\nMarsh v Tern [2020] FCA 5",
                "This follows Marsh v Tern [2020] FCA 5",
                "Marsh v Tern [2020] FCA 5 at [3]",
                "Marsh v Tern [2020] FCA 5, applied");
        for (int seed = 0; seed < 1000; seed++) {
            String text = new Random(seed)
                    .ints(8, 0, lines.size())
                    .mapToObj(lines::get)
                    .collect(Collectors.joining("\n"));
            assertThat(identify(text).particulars().citations())
                    .as("seed %d: %s", seed, text)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"A", "A ", "A,\n", ". ", "Appellant ", "IN THE COURT\n", " \n", "a v b\n", "…"})
    @Timeout(10)
    void isQuickOnRepetitiveText(String unit) {
        assertThat(identify("IN THE SUPREME COURT OF INDIA~" + unit.repeat(30_000) + " v B")
                        .particulars()
                        .citations())
                .isEmpty();
        assertThat(identify("HIGH COURT OF AUSTRALIA~" + unit.repeat(3000) + " v B")
                        .particulars()
                        .citations())
                .isEmpty();
    }

    private static Document identify(String text) {
        return Caption.identify(Loose.of(text.replace('~', '\n')), "a.txt");
    }

    @Test
    void refusesBlankOrBinaryText() {
        assertThatIllegalArgumentException().isThrownBy(() -> identify(" ~")).withMessageContaining("white space");
        assertThatIllegalArgumentException().isThrownBy(() -> identify("a\0b")).withMessageContaining("binary");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Harlow v Quill Hearing on 1 May REASONS FOR JUDGMENT The fence was old. | CASE",
                "Harlow v Quill SUBMISSIONS IN REPLY The fence was old. THE REASONS FOR JUDGMENT They are wrong. | REPORT"
            })
    void aTextOnOneLineIsWhatItsFirstTitleSays(String text, DocumentType type) {
        assertThat(identify(text).particulars().type()).isEqualTo(type);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "NEW ZEALAND | [2] The fence was old. | true",
                "NEW ZEALAND | [2] The appeal is dismissed.~Marsh J | false",
                "NEW ZEALAND | [2] The appeal is dismissed.~Solicitors: Tern & Co, Nelson | false",
                "AUSTRALIA | 2 The appeal is dismissed. | false",
                "AUSTRALIA | 2 The fence was old, and the appellant says that it had stood on the same line for longer than anyone living could remember, and | true"
            })
    void warnsOfAPrintedJudgmentThatBreaksOff(String country, String ending, boolean warned) {
        var printed = new Manuscript();
        printed.page(1);
        for (String block : ("HIGH COURT OF " + country + "~JUDGMENT~1 The appellant says that the trial was unfair.~"
                        + ending)
                .split("~", -1)) {
            printed.write(block);
            printed.endBlock();
        }
        assertThat(Caption.judgment(Loose.of(printed), "a.pdf").details().mayBeIncomplete())
                .isEqualTo(warned);
    }
}
