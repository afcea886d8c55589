package org.headnote.citations;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Random;
import org.headnote.citations.format.Citable;
import org.headnote.citations.format.Style;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingTest {
    /** Each mention's authority and pinpoint, with "?" for one that is unresolved. */
    static String read(String text, Country home) {
        Reading reading = Reading.of(text.replace("\\n", "\n"), home);
        return reading.mentions().stream()
                .map(mention -> (mention.authority() == Mention.UNRESOLVED
                                ? "?"
                                : describe(reading.authorities().get(mention.authority())))
                        + (mention.pinpoint().isEmpty()
                                ? ""
                                : " @" + mention.pinpoint().text()))
                .collect(joining("; "));
    }

    private static String describe(Cited cited) {
        return switch (cited) {
            case Provision provision -> provision.text();
            case Cited.Case known ->
                known.name() == null
                        ? known.citations().getFirst().text()
                        : Style.shortTitle(new Citable.Decision(
                                known.name(), List.of(), Pinpoint.NONE, null, null, null, null, List.of(), null, null));
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            US | Wren v. Kea, 811 F.3d 20, 24 (9th Cir. 2015) (quoting Pipit v. Lark, 640 F.3d 70, 73). Id. at 26. | Wren @24; Pipit @73; Wren @26
            AU | Wren v Kea [2011] HCA 4. So held Lark CJ, Wren, Pipit and Tui JJ.             | Wren
            AU | Wren v Kea [2011] HCA 4. In Wren, Pipit and Tui JJ agreed.                    | Wren; Wren
            AU | Wren v Kea [2011] HCA 4 is unlike the position in Plover Tobacco Ltd (at [25]). | Wren; ? @[25]
            AU | Wren v Kea [2011] FCA 4 (Lark J); Pipit v Tui [2012] FCA 5.                   | Wren; Pipit
            AU | Plaintiff S 12/2002 read An Act and cited regulations. 22 It failed.          | ``
            IN | Re Kerala Hedges Bill, AIR 1958 SC 9. See Wren v. State of Kerala (supra).    | Re Kerala Hedges Bill; Wren
            US | Wren v. Kea, 811 F.3d 20 (2015). Answer ¶ 9. Id.                              | Wren; ?
            US | Wren v. Kea, 811 F.3d 20 (2015). 61 Yale L. J. 30. Id., at 33.                | Wren; ? @33
            US | Wren v. Kea, 811 F.3d 20 (2015). Id., at 7.                                   | Wren; ? @7
            US | Wren v. Kea, 811 F.3d 20, 22 (2015). Ibid.                                    | Wren @22; Wren @22
            US | Wren v. Kea, 811 F.3d 20 (9th Cir.), cert. denied, 590 U.S. 950 (2016). Id. at 21. | Wren; 590 U.S. 950; Wren @21
            US | Wren v. Kea, 811 F.3d 20; Pipit v. Lark, 811 F.3d 300. See 811 F. 3d, at 25, and Pipit, 811 F.3d at 305 n.2. | Wren; Pipit; Wren @25; Pipit @305 n 2
            US | It was said at 811 F.3d at 25.                                                | ? @25
            US | Wren v. Kea, 811 F.3d 20 (2015). Wren, supra, at 31-32. Plover, supra.        | Wren; Wren @31-32; ?
            US | Wren v. Kea, 811 F.3d 20 (2015). The Wren rule governs. Justice Wren differed. | Wren; Wren
            US | State v. Plover, 2016 ND 40, ¶ 3. Id. ¶¶ 5-6. In State hands it failed.       | Plover @[3]; Plover @[5]-[6]
            US | Wren v. Kea, No. 19-cv-88, 2020 WL 7654321, at *2 (D. Or. June 1, 2020). Id. at *5. | Wren @*2; Wren @*5
            US | Wren v. Kea, 811 F.3d 20,\\n24–26 & nn.4-5 (9th Cir.\\n2015)                   | Wren @24-26 nn 4-5
            AU | Wren v Kea [2014] VSCA 8 ("Wren"). But Wren at [12] differs. Ms Wren was called. | Wren; Wren @[12]
            AU | In Wren v Kea [2014] VSCA 8 the Court agreed (at [26]).                       | Wren; Wren @[26]
            AU | Wren v Kea [2014] VSCA 8 is clear.\\n7 The primary judge agreed (at [26]).     | Wren
            AU | See Wren v Kea [2014] VSCA 8 and Pipit v Lark [2015] VSCA 9. That is so (at [26]). | Wren; Pipit; ? @[26]
            AU | *Wren v Kea* (2014) 41 VR 5, 9 (Tern JA) (‘*Ferry Case*’). Ibid 11–12. *Ferry Case* (n 1) 14. | Wren @9; Wren @11-12; Wren @14
            AU | Wren v Kea (No 1) [2014] VSC 8; Wren v Kea (No 2) [2015] VSC 9. See Wren at [3]. | Wren; Wren; ? @[3]
            IN | In Plover Singh v. State of Bihar reported in (1981) 2 SCC 40 and in Plover Singh's case (supra) | Plover Singh; Plover Singh
            IN | See (1981) 2 SCC 40, Plover Singh and another vs. State of Bihar.             | Plover Singh
            """)
    void aShortFormFindsItsAntecedentOrStaysUnresolved(Country home, String text, String expected) {
        assertThat(read(text, home)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            US | 18 U.S.C. § 1028A                               | 18 U.S.C. § 1028A
            US | 15 U. S. C. §78u(d)                             | 15 U.S.C. § 78u @(d)
            US | 42 U.S.C.A. § 2000e-5(f)(1)                     | 42 U.S.C. § 2000e-5 @(f)(1)
            US | 42 U.S.C. § 2000e–2(a)                          | 42 U.S.C. § 2000e-2 @(a)
            US | 26 C.F.R. § 1.401(k)-1(b)                       | 26 C.F.R. § 1.401(k)-1 @(b)
            US | 17 C.F.R. § 240.10b-5; 40 CFR pt. 63            | 17 C.F.R. § 240.10b-5; 40 C.F.R. pt. 63
            US | 28 USC 1441 and section 101 of title 35         | 28 U.S.C. § 1441; 35 U.S.C. § 101
            US | 50 U.S.C. App. § 462                            | 50 U.S.C. app. § 462
            US | 35 U.S.C. §§ 101-103, 112                       | 35 U.S.C. § 101; 35 U.S.C. § 102; 35 U.S.C. § 103; 35 U.S.C. § 112
            US | 35 U.S.C. § 102. But cf. § 103(a). Id. § 271.   | 35 U.S.C. § 102; 35 U.S.C. § 103 @(a); 35 U.S.C. § 271
            US | 35 U.S.C. § 102. Restatement of Torts § 140.    | 35 U.S.C. § 102; ?
            US | § 7 of the Clayton Act                          | 15 U.S.C. § 18
            US | I.R.C. § 162 and Treas. Reg. § 1.162-1          | 26 U.S.C. § 162; 26 C.F.R. § 1.162-1
            US | U.S. Const. art. II, § 2, cl. 2 and the Fifth Amendment | U.S. Const. art. II, § 2, cl. 2; U.S. Const. amend. V
            US | Fed. R. Crim. P. 11(c)(1); 76 O.S. 2011, § 5    | Fed. R. Crim. P. 11 @(c)(1); 76 Okla. Stat. § 5
            US | Pub. L. 88-352, § 703, 78 Stat. 255; 52 FR 1,204 | Pub. L. No. 88-352 § 703; 78 Stat. 255; 52 Fed. Reg. 1204
            US | See Cal. Evid. Code § 352; 720 ILCS 5/9-1; RCW 4.16.080 | Cal. Evid. Code § 352; 720 ILCS § 5/9-1; Wash. Rev. Code § 4.16.080
            AU | Migration Act 1958 (Cth) s 424A(3)(b)           | Migration Act 1958 (Cth) s 424A @(3)(b)
            AU | The Ferries Act 1990 (NSW) ('the Act') and the Dogs Act 2001. See ss 52 and 53 of the Act. | Ferries Act 1990 (NSW); Dogs Act 2001; Ferries Act 1990 (NSW) s 52; Ferries Act 1990 (NSW) s 53
            AU | The Harbour Dues Act 1990 (Vic) (HDA) applies; see s 4 of the HD Act and HDA s 5. | Harbour Dues Act 1990 (Vic); Harbour Dues Act 1990 (Vic) s 4; Harbour Dues Act 1990 (Vic) s 5
            AU | The Ferries Act 1990 governs. Section 7 applies. The Dogs Act 2001 does not. | Ferries Act 1990; ?; Dogs Act 2001
            AU | O 20 r 2(1)(a) and (b) of the Federal Court Rules | Federal Court Rules ord 20 r 2 @(1)(a); Federal Court Rules ord 20 r 2 @(1)(b)
            AU | Under cl 4 of the lease and s 5, 3 days later   | ?
            IN | charged u/s 302 r/w 34 IPC                      | Indian Penal Code, 1860, s. 302; Indian Penal Code, 1860, s. 34
            IN | Order XXXIX Rule 2 C.P.C. and Art. 21           | Code of Civil Procedure, Order XXXIX, r. 2; Constitution of India, art. 21
            IN | clause (a) of sub-section (1) of Section 498-A of the Indian Penal Code | Indian Penal Code, 1860, s. 498A @(1)(a)
            """)
    void aProvisionIsJoinedToItsEnactment(Country home, String text, String expected) {
        assertThat(read(text, home)).isEqualTo(expected);
    }

    private static List<FullCitation> full(String text) {
        return Reading.of(text, Country.US).mentions().stream()
                .map(Mention::full)
                .toList();
    }

    @Test
    void nothingLeaksFromOneCitationToTheNext() {
        assertThat(full("Wren v. Kea, 811 F.3d 20. Compare Pipit v. Lark, 640 F.3d 70 (2d Cir.\n2011) (en banc)."))
                .extracting(
                        FullCitation::name,
                        FullCitation::decided,
                        one -> one.trimmings().court(),
                        one -> one.trimmings().signal(),
                        one -> one.trimmings().parentheticals())
                .containsExactly(
                        tuple("Wren v. Kea", 0, null, null, List.of()),
                        tuple("Pipit v. Lark", 2011, "2d Cir.", "Compare", List.of("en banc")));
    }

    @Test
    void stateFormsKeepTheirCourtsYearsAndHistory() {
        assertThat(
                        full(
                                "Wren v Kea (70 NY2d 5 [1987], affg 120 AD2d 8 [3d Dept 1986]); Pipit v. Lark (2004) 33 Cal.4th 9, 12 [no duty arises]"))
                .extracting(
                        FullCitation::decided,
                        one -> one.trimmings().court(),
                        one -> one.trimmings().history(),
                        one -> one.trimmings().parentheticals())
                .containsExactly(
                        tuple(1987, null, null, List.of()),
                        tuple(1986, "3d Dept", new History(History.Step.AFFIRMED, false, true), List.of()),
                        tuple(2004, null, null, List.of("no duty arises")));
    }

    @Test
    void casesWithADocketOrABlankPageAreApart() {
        assertThat(Reading.of(
                                "Wren v. Kea, No. 19-cv-88 (D. Or. June 1, 2020); Pipit v. Lark, 600 U.S. ___ (2023); Tern v. Plover, 600 U.S. ___ (2023).",
                                Country.US)
                        .authorities())
                .containsExactly(
                        new Cited.Case("Wren v. Kea", List.of(), 2020, "D. Or.", "No. 19-cv-88"),
                        new Cited.Case("Pipit v. Lark", List.of(), 2023, null, null),
                        new Cited.Case("Tern v. Plover", List.of(), 2023, null, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            see <i>811 F. 3d</i> 20 here        | <i>811 F. 3d</i> 20               | 811 F.3d 20     | false
            Wren v. Kea, 811 *7 F.3d 20, held   | Wren v. Kea, 811 *7 F.3d 20       | 811 F.3d 20     | false
            Wren v. Kea, 811 F.3d 2O5, held     | Wren v. Kea, 811 F.3d 2O5         | 811 F.3d 205    | true
            Wren v. Kea, 31 111. 2d 9, held     | Wren v. Kea, 31 111. 2d 9         | 31 Ill. 2d 9    | true
            in [l958] 2 W.L.R. 77 it            | [l958] 2 W.L.R. 77                | [1958] 2 WLR 77 | true
            Wren v. Kea, T.C. Memo. 2019-4, is  | Wren v. Kea, T.C. Memo. 2019-4    | T.C. Memo. 2019-4 | false
            """)
    void damageHidesNothingAndARepairIsReported(String text, String span, String standard, boolean repaired) {
        FullCitation full = full(text).getFirst();
        assertThat(List.of(
                        text.substring(full.start(), full.end()),
                        full.citations().getFirst().text(),
                        full.trimmings().repaired()))
                .containsExactly(span, standard, repaired);
    }

    @Test
    void aRepairNeedsANameOrYearToBearItOut() {
        assertThat(full("the figure 811 F.3d 2O5 appears")).isEmpty();
    }

    @Test
    void aProvisionReadsBackAsItself() {
        var random = new Random(4);
        List<String> forms = List.of(
                "Ferries Act %d (NSW) s %d",
                "Harbour Regulations %d (Cth) reg 2.%d",
                "Dogs Act %d (NZ) sch 2 cl %d",
                "Salt Act, %d, s. %dA",
                "%2$d U.S.C. § %1$da-1");
        for (int i = 0; i < 500; i++) {
            int form = random.nextInt(forms.size());
            String written = forms.get(form).formatted(random.nextInt(1900, 2026), random.nextInt(1, 52));
            assertThat(read(
                            "Under the " + written + ", he lost.",
                            form == 3 ? Country.IN : form == 4 ? Country.US : Country.AU))
                    .isEqualTo(written);
        }
    }
}
