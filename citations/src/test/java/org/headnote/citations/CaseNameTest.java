package org.headnote.citations;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Harlow v Quill                | Harlow Pty Ltd v Quill & Anor                                  | true
        Harlow v. Ram Quill           | Harlow v. Ramquill                                             | true
        Harlow v. Ram Quill           | Harlow v. Ramtern                                              | false
        Harlow v ANZ                  | Harlow v Australia and New Zealand Banking Group Ltd           | true
        R v Marsh                     | The Queen v Marsh                                              | true
        ACCC v Tern                   | Australian Competition and Consumer Commission v Tern Pty Ltd  | true
        Harlow v Quill                | Mabo v Queensland (No 2)                                       | false
        Harlow v Minister for Fences  | Marsh v Minister for Fences                                    | false
        Harlow v Quill (No 7)         | Harlow v Quill (No 2)                                          | false
        State v. Quill                | Harlow v. Quill                                                | false
        State v. Quill                | State of Kerala v. Quill                                       | true
        United States v. Harlow       | United States v. Quill                                         | false
        """)
    void namesAgreeOnlyIfBothSidesDo(String one, String other, boolean agree) {
        assertThat(CaseName.of(one).agreesWith(CaseName.of(other))).isEqualTo(agree);
        assertThat(CaseName.of(other).agreesWith(CaseName.of(one))).isEqualTo(agree);
    }

    @Test
    void aShortNameFitsItsCaseButNotAnotherNumber() {
        CaseName title = CaseName.of("Harlow v Quill (No 2)");
        assertThat(CaseName.of("Harlow").abbreviates(title)).isTrue();
        assertThat(CaseName.of("Harlow v Quill (No 3)").abbreviates(title)).isFalse();
    }
}
