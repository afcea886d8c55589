package org.headnote.crawler.india;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.crawler.sources.Selection;

/** A court as the open data and IndiaKanoon know it. Bucket codes are from the open data's own list, under CC BY 4.0. */
record Bench(String court, String bucketCode, String doctypes) {
    static final Bench SUPREME_COURT = new Bench("INSC", "", "supremecourt");

    static final List<Bench> HIGH_COURTS = List.of(
            new Bench("AHC", "9_13", "allahabad"),
            new Bench("APHC", "28_2", "andhra,amravati"),
            new Bench("BHC", "27_1", "bombay"),
            new Bench("CHC", "19_16", "kolkata,kolkata_app"),
            new Bench("CGHC", "22_18", "chattisgarh"),
            new Bench("DHC", "7_26", "delhi"),
            new Bench("GAU", "18_6", "gauhati"),
            new Bench("GUJHC", "24_17", "gujarat"),
            new Bench("HHC", "2_5", "himachal_pradesh"),
            new Bench("JKLHC", "1_12", "jammu,srinagar"),
            new Bench("JHHC", "20_7", "jharkhand"),
            new Bench("KHC", "29_3", "karnataka"),
            new Bench("KER", "32_4", "kerala"),
            new Bench("MPHC", "23_23", "madhyapradesh"),
            new Bench("MHC", "33_10", "chennai"),
            new Bench("MNHC", "14_25", "manipur"),
            new Bench("MLHC", "17_21", "meghalaya"),
            new Bench("OHC", "21_11", "orissa"),
            new Bench("PATHC", "10_8", "patna"),
            new Bench("PHHC", "3_22", "punjab"),
            new Bench("RJ", "8_9", "jaipur,jodhpur"),
            new Bench("SHC", "11_24", "sikkim"),
            new Bench("TSHC", "36_29", "telangana"),
            new Bench("THC", "16_20", "tripura"),
            new Bench("UHC", "5_15", "uttaranchal"));

    static final List<Bench> ALL =
            Stream.concat(Stream.of(SUPREME_COURT), HIGH_COURTS.stream()).toList();

    /** The courts that the selection names, each of which the source must have. */
    static List<Bench> chosen(Selection selection, List<Bench> among, String source) {
        return selection.courts().stream()
                .map(typed -> among.stream()
                        .filter(bench -> bench.isCalled(typed))
                        .findFirst()
                        .orElseThrow(() -> new Selection.Unknown("%s has no court \"%s\": use %s"
                                .formatted(
                                        source,
                                        typed,
                                        among.stream().map(Bench::court).collect(joining(", "))))))
                .toList();
    }

    private boolean isCalled(String typed) {
        return Stream.of(typed, typed + " High Court", typed + " of India")
                .flatMap(name -> Court.named(name, Country.IN).stream())
                .anyMatch(named -> named.code().equals(court));
    }
}
