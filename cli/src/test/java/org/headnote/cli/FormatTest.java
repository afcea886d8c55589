package org.headnote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.headnote.schemas.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class FormatTest {
    private static Headnote headnote;

    @BeforeAll
    static void fill(@TempDir Path folder) {
        headnote = Headnote.in(folder);
        headnote.ingest(Judgments.demo());
    }

    private static JsonNode format(String json) {
        return headnote.succeed("call", "format_citation", "{\"markup\": \"markdown\", " + json + "}")
                .json();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Tern v Tasmania (No 3) [1993] HCA 90; (1993) 700 CLR 2         | | *Tern v Tasmania [No 3]* (1993) 700 CLR 2
            Tern v Tasmania (1993) 700 CLR 2 | "pinpoint": "30", "judges": "Kea J", "shortTitle": "Tern" | *Tern v Tasmania* (1993) 700 CLR 2, 30 (Kea J) (‘*Tern*’)
            Tern v State of Victoria [2021] HCA 90; 95 ALJR 9; 390 ALR 8; 701 CLR 7 | | *Tern v Victoria* (2021) 701 CLR 7
            Tern v Kea [2019] VSC 900; 280 IR 4                            | | *Tern v Kea* (2019) 280 IR 4
            Tern v Kea (2014) 105 IPR 3; (2014) 310 ALR 6                  | | *Tern v Kea* (2014) 310 ALR 6
            Tern v R [2024] NSWCCA 900 (5 August 2024) at [9]              | | *Tern v The King* [2024] NSWCCA 900, [9]
            Tern v R (1990) 699 CLR 8                                      | | *Tern v The Queen* (1990) 699 CLR 8
            Tern v Kea [2018] FCA 7 at paras 131 to 135                    | | *Tern v Kea* [2018] FCA 7, [131]–[135]
            Tern v Kea [2018] FCA 7, paragraphs 2, 6 and 8                 | | *Tern v Kea* [2018] FCA 7, [2], [6], [8]
            Tern Homes Pty Limited v Kea-Lee Pty Limited (2006) 702 CLR 80 | "pinpoint": "pp 141-142; para 99" | *Tern Homes Pty Ltd v Kea-Lee Pty Ltd* (2006) 702 CLR 80, 141–2 [99]
            Tern v. Kea [1991] 699 C.L.R. 400 at p. 400                    | | *Tern v Kea* (1991) 699 CLR 400, 400
            Tern v Kea (1972) VR 50                                        | | *Tern v Kea* [1972] VR 50
            Tern v Kea (1979) 1 NSWLR 70                                   | | *Tern v Kea* [1979] 1 NSWLR 70
            Tern v Kea [2006] 2 QdR 30                                     | "date": "2004" | *Tern v Kea* [2006] 2 Qd R 30
            Tern v Kea | "court": "Supreme Court of Tasmania", "judges": "Lark J", "date": "1987-03-02", "pinpoint": "p 4" | *Tern v Kea* (Supreme Court of Tasmania, Lark J, 2 March 1987) 4
            Tern v Kea (2012) 112 SASR 6, reversed in Kea v Tern (2013) 703 CLR 4 | | *Tern v Kea* (2012) 112 SASR 6, revd (2013) 703 CLR 4
            Tern v Kea (1990) 699 CLR 8 | "pinpoint": "321-324, 336-362, 410-416, 309-310, 197-202, 200-201" | *Tern v Kea* (1990) 699 CLR 8, 321–4, 336–62, 410–16, 309–10, 197–202, 200–1
            Tern & Tern [2023] FedCFamC2F 4                                | | *Tern v Tern* [2023] FedCFamC2F 4
            Re Tern and Minister for Ferries [2017] AATA 9                 | | *Re Tern and Minister for Ferries* [2017] AATA 9
            R v Tern [2009] NZCA 900, [2009] 2 NZLR 700                    | | *R v Tern* [2009] 2 NZLR 700
            Tern v Kea [2018] NZHC 30 at [4]                               | | *Tern v Kea* [2018] NZHC 30, [4]
            Tern v Kea [1935] UKHL 90; [1935] AC 900 at 910 per Lord Lark  | | *Tern v Kea* [1935] AC 900, 910 (Lord Lark)
            Tern v Kea (1851) 6 Ex 900, 155 ER 800 at 803                  | | *Tern v Kea* (1851) 6 Ex 900; 155 ER 800, 803
            Tern v Kea [2013] EWHC (Comm) 44                               | | *Tern v Kea* [2013] EWHC 44 (Comm)
            Tern v Kea (1990) 699 CLR 8, 12 | "mode": "bibliography", "judges": "Lark J", "shortTitle": "Tern" | *Tern v Kea* (1990) 699 CLR 8
            Ferries Act 1990 (CTH), section 7 (2)                          | | *Ferries Act 1990* (Cth) s 7(2)
            Ferries Act 1990 (VIC) sections 31 to 35                       | | *Ferries Act 1990* (Vic) ss 31–5
            Ferries Act 1990 (Vic) ss 1 to 100                             | | *Ferries Act 1990* (Vic) ss 1–100
            Ferries Act 1990 (Vic)              | "pinpoint": "ss 31A to 31D" | *Ferries Act 1990* (Vic) ss 31A–31D
            Ferries Act 1990 (NSW) ss 8, 9 and 120                         | | *Ferries Act 1990* (NSW) ss 8, 9, 120
            Ferries Act 1990 (NSW) ss 6(2)(a)-(c)                          | | *Ferries Act 1990* (NSW) ss 6(2)(a)–(c)
            Ferries Act 1990 (Cth), Part 2-4, Division 3                   | | *Ferries Act 1990* (Cth) pt 2-4 div 3
            Ferries Tax Act 1997 (Cth) s6-5                                | | *Ferries Tax Act 1997* (Cth) s 6-5
            Ferries Act 1990 (Cth) Schedule 1 | "shortTitle": "Fares Code" | *Ferries Act 1990* (Cth) sch 1 (‘*Fares Code*’)
            Ferries Act 1990 (Cth) s 4        | "definition": "master"     | *Ferries Act 1990* (Cth) s 4 (definition of ‘master’)
            Ferries Regulations 1992 (Cth) Regulation 3.05                 | | *Ferries Regulations 1992* (Cth) reg 3.05
            Harbour Rules 2004 (NSW) rules 7.1 to 7.3                      | | *Harbour Rules 2004* (NSW) rr 7.1–7.3
            Ferries Amendment Bill 2019 (Cth) clause 6                     | | Ferries Amendment Bill 2019 (Cth) cl 6
            Constitution, section 51(xx)                                   | | *Australian Constitution* s 51(xx)
            Ferries Act 1952, s 12            | "jurisdiction": "nz"       | *Ferries Act 1952* (NZ) s 12
            Peter Tern & Anor v Susan Kea & Ors                            | | *Tern v Kea*
            Tern Proprietary Limited (In Liquidation) (ACN 111 111 111) v Kea | | *Tern Pty Ltd (in liq) v Kea*
            Tern and Company Limited t/as Harbour Fish v Kea               | | *Tern & Co Ltd v Kea*
            The State of South Australia v The Commonwealth of Australia   | | *South Australia v Commonwealth*
            Regina v Tern                                                  | | *R v Tern*
            Attorney-General for the State of Tasmania v Tern              | | *A-G (Tas) v Tern*
            The Director of Public Prosecutions for Victoria v Tern        | | *DPP (Vic) v Tern*
            In the matter of Tern Pty Limited                              | | *Re Tern Pty Ltd*
            Re Tern; ex parte Kea                                          | | *Re Tern; Ex parte Kea*
            Tern v Kea; Lark v Pipit Ltd                                   | | *Tern v Kea*
            """)
    void writesStrictAglc4(String typed, String more, String expected) {
        assertThat(format("\"title\": \"" + typed + "\"" + (more == null ? "" : ", " + more))
                        .path("aglc4")
                        .asString())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tern v Kea (1990) 699 CLR 8 at [40]               | needs the page
            Tern v Kea [1990] HCA 90                          | assigned after the event
            Tern v Kea (1990) 699 CLR 8; (1990) 90 ALR 1 at 5 | not a page of (1990) 699 CLR 8
            Tern v R [2022] NSWCCA 900                        | give that date
            """)
    void warnsAndInventsNothing(String typed, String warning) {
        assertThat(format("\"title\": \"" + typed + "\"").path("warnings").toString())
                .contains(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "title": "Tern v Kea (No 2)", "neutralCitation": "[1990] HCA 90", "reportedCitation": "(1990) 699 CLR 8", "pinpoint": "[64]" | *Tern v Kea (No 2)* [1990] HCA 90, (1990) 699 CLR 8 at [64]
            "title": "Tern v Kea [1990] HCA 90", "neutralCitation": "[1990] HCA 90", "style": "reported" | *Tern v Kea* [1990] HCA 90
            "mode": "short", "title": "Tern", "pinpointPara": 20                        | *Tern* [20]
            "mode": "ibid", "title": "Tern", "pinpointPage": 401                        | Ibid 401
            "mode": "subsequent", "title": "Tern", "footnoteRef": 3, "pinpointPara": 20 | *Tern* (n 3) [20]
            "citation": "[2091] HCA 7"                                                  | *Wren v Saltmarsh Ferries Pty Ltd (fictional)* [2091] HCA 7, (2091) 901 CLR 12
            "mode": "pinpoint", "url": "https://example.invalid/fictional/curlew", "phrase": "deckhand", "caseCitation": "[2093] FCAFC 31" | [2093] FCAFC 31 at [2]
            "style": "nzlsg", "title": "R v Tern [2009] NZCA 900, [2009] 2 NZLR 700 at [26]" | *R v Tern* [2009] NZCA 900, [2009] 2 NZLR 700 at [26]
            "style": "nzlsg", "title": "Ferries Act 1952 (NZ) s 12"                     | Ferries Act 1952, s 12
            "style": "bluebook", "title": "Tern Ferry Company et al. v. United States, 90 S. Ct. 5, 800 U. S. 643, 655-657 (1990)" | *Tern Ferry Co. v. United States*, 800 U.S. 643, 655–57 (1990)
            "style": "bluebook", "title": "Tern v. Kea, 811 F. 3d 20 (9th Cir. 2015) (en banc), rev'd, 590 U.S. 9 (2016)" | *Tern v. Kea*, 811 F.3d 20 (9th Cir. 2015) (en banc), *rev'd*, 590 U.S. 9 (2016)
            "style": "bluebook", "title": "Tern v. Kea, 6 U.S. 900 (1804)"              | *Tern v. Kea*, 6 U.S. (2 Cranch) 900 (1804)
            "style": "bluebook", "title": "35 USC §§ 101, 112"                          | 35 U.S.C. §§ 101, 112
            "style": "indian", "title": "Tern & Ors. vs. State of Goa, AIR 1981 SC 900 : 1981 (2) SCC 40, para 7" | *Tern v. State of Goa*, AIR 1981 SC 900 : (1981) 2 SCC 40, para 7
            """)
    void writesTheStyleAskedFor(String arguments, String expected) {
        assertThat(format(arguments).path("citation").asString()).isEqualTo(expected);
    }

    @Test
    void aNameIsNeverMarkup() {
        assertThat(headnote.call("format_citation", Map.of("title", "<b>Tern</b> & Co v Kea", "markup", "html"))
                        .path("citation")
                        .asString())
                .isEqualTo("<i>&lt;b&gt;Tern&lt;/b&gt; &amp; Co v Kea</i>");
    }

    @Test
    void footnotesGetFullFormsIbidAndShortTitles() {
        List<String> notes = List.of(
                "R v Tern (1990) 699 CLR 8 at 12 (Lark J)",
                "R v Tern (1990) 699 CLR 8, 12",
                "Tern at 18-20",
                "R v Tern (1990) 699 CLR 8",
                "Tern at 15 [4]; Kea v Pipit [2018] FCA 7",
                "Tern at 15 [4]",
                "Tern at 15 [5]",
                "See Tern at 15 [5]",
                "Ferries Act 1990 (Cth) Schedule 1 ('Fares Code')",
                "A Plover, Ferry Law (2001) 4",
                "Ferries Act 1990 (Cth) sch 1 s 18");
        assertThat(format("\"footnotes\": " + Json.MAPPER.writeValueAsString(notes))
                        .path("footnotes")
                        .valueStream()
                        .map(JsonNode::asString))
                .containsExactly(
                        "*R v Tern* (1990) 699 CLR 8, 12 (Lark J) (‘*Tern*’).",
                        "Ibid.",
                        "Ibid 18–20.",
                        "*Tern* (n 1).",
                        "Ibid 15 [4]; *Kea v Pipit* [2018] FCA 7.",
                        "*Tern* (n 1) 15 [4].",
                        "Ibid 15 [5].",
                        "See ibid.",
                        "*Ferries Act 1990* (Cth) sch 1 (‘*Fares Code*’).",
                        "A Plover, Ferry Law (2001) 4.",
                        "*Fares Code* (n 9) s 18.");
    }
}
