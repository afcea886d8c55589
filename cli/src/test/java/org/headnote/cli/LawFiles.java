package org.headnote.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Invented legislation, in Akoma Ntoso and the US Code's markup. */
final class LawFiles {
    private LawFiles() {}

    static String act(String title, String country, String date, String... body) {
        return """
        <akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0" xmlns:an="http://docs.oasis-open.org/legaldocml/ns/akn/3.0"><%1$s><meta><identification>
        <FRBRWork><FRBRuri value="/akn/%3$s/act"/><FRBRalias value="%2$s"/><FRBRdate date="1990-01-01"/><FRBRcountry value="%3$s"/></FRBRWork>
        <FRBRExpression><FRBRdate date="%4$s"/></FRBRExpression></identification></meta><an:body>%5$s</an:body></%1$s></akomaNtoso>
        """.formatted(title.contains("Bill") ? "bill" : "act", title, country, date, String.join("", body));
    }

    static Path wharvesAct(Path folder) throws IOException {
        return Files.writeString(
                folder.resolve("act.xml"),
                act(
                        "Wharves Act 1990",
                        "nz",
                        "2020-01-01",
                        section("3", "Gangways", words("An operator must keep each gangway dry."))));
    }

    static String chapter(int title, String... sections) {
        return """
        <uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0" xmlns:dcterms="http://purl.org/dc/terms/"><meta><docNumber>%1$d</docNumber>
        <dcterms:created>2021-04-29</dcterms:created></meta><main><title><num value="%1$d">Title %1$d</num>
        <chapter identifier="/us/usc/t%1$d/ch1"><num value="1">CHAPTER 1</num><heading>FERRIES</heading>%2$s</chapter></title></main></uscDoc>
        """.formatted(title, String.join("", sections));
    }

    static String section(String number, String heading, String... inside) {
        return "<section><num>%s</num><heading>%s</heading>%s</section>"
                .formatted(number, heading, String.join("", inside));
    }

    static String subsection(String number, String... inside) {
        return "<subsection><num>(%s)</num>%s</subsection>".formatted(number, String.join("", inside));
    }

    static String schedule(int number, String... sections) {
        return "<hcontainer name=\"schedule\"><num>Schedule %d</num><heading>Further rules</heading>%s</hcontainer>"
                .formatted(number, String.join("", sections));
    }

    static String words(String text) {
        return "<content><p>" + text + "</p></content>";
    }
}
