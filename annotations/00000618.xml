<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydınız</Text><BeginOffset>63</BeginOffset><EndOffset>73</EndOffset></Span></Conn>
    <Arg1><Span><Text>hangisini seçerdiniz</Text><BeginOffset>75</BeginOffset><EndOffset>95</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer beş duyunuzdan birini vermek zorunda olsaydınız</Text><BeginOffset>21</BeginOffset><EndOffset>73</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eğer beş duyunuzdan birini vermek zorunda olsaydınız, hangisini seçerdiniz</Text><BeginOffset>21</BeginOffset><EndOffset>95</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu soruyu yüzlerce kişiye sordum ve on kişiden sekizi hiç tereddüt etmeden koku duyusunu söylüyor</Text><BeginOffset>97</BeginOffset><EndOffset>194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>130</BeginOffset><EndOffset>132</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu soruyu yüzlerce kişiye sordum</Text><BeginOffset>97</BeginOffset><EndOffset>129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on kişiden sekizi hiç tereddüt etmeden koku duyusunu söylüyor</Text><BeginOffset>133</BeginOffset><EndOffset>194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>etmeden</Text><BeginOffset>164</BeginOffset><EndOffset>171</EndOffset></Span></Conn>
    <Arg1><Span><Text>koku duyusunu söylüyor</Text><BeginOffset>172</BeginOffset><EndOffset>194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç tereddüt etmeden</Text><BeginOffset>151</BeginOffset><EndOffset>171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ve on kişiden sekizi hiç tereddüt etmeden koku duyusunu söylüyor</Text><BeginOffset>130</BeginOffset><EndOffset>194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençlerin önemli bir kısmı, cep telefonlarını kaybetmektense burunlarını kaybetmeyi tercih edeceklerini belirtiyor</Text><BeginOffset>196</BeginOffset><EndOffset>310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>kaybetmektense</Text><BeginOffset>242</BeginOffset><EndOffset>256</EndOffset></Span></Conn>
    <Arg1><Span><Text>burunlarını kaybetmeyi tercih edeceklerini</Text><BeginOffset>257</BeginOffset><EndOffset>299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cep telefonlarını kaybetmektense</Text><BeginOffset>224</BeginOffset><EndOffset>256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>316</BeginOffset><EndOffset>318</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve on kişiden sekizi hiç tereddüt etmeden koku duyusunu söylüyor. Gençlerin önemli bir kısmı, cep telefonlarını kaybetmektense burunlarını kaybetmeyi tercih edeceklerini belirtiyor</Text><BeginOffset>130</BeginOffset><EndOffset>310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>312</BeginOffset><EndOffset>315</EndOffset></Span><Span><Text>bir zamanlar aynı cevabı verirdim</Text><BeginOffset>319</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>354</BeginOffset><EndOffset>359</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de bir zamanlar aynı cevabı verirdim</Text><BeginOffset>312</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmurlu bir kasım sabahı, bisikletimden düşüp başımın arkasını kaldırıma çarptım</Text><BeginOffset>361</BeginOffset><EndOffset>442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>düşüp</Text><BeginOffset>402</BeginOffset><EndOffset>407</EndOffset></Span></Conn>
    <Arg1><Span><Text>başımın arkasını kaldırıma çarptım</Text><BeginOffset>408</BeginOffset><EndOffset>442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra, yağmurlu bir kasım sabahı, bisikletimden düşüp</Text><BeginOffset>354</BeginOffset><EndOffset>407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra, yağmurlu bir kasım sabahı, bisikletimden düşüp başımın arkasını kaldırıma çarptım</Text><BeginOffset>354</BeginOffset><EndOffset>442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastanede bana çok şanslı olduğumu, hiçbir kırık veya kanama bulunmadığını söylediler</Text><BeginOffset>444</BeginOffset><EndOffset>529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>İki gün sonra</Text><BeginOffset>531</BeginOffset><EndOffset>544</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastanede bana çok şanslı olduğumu, hiçbir kırık veya kanama bulunmadığını söylediler</Text><BeginOffset>444</BeginOffset><EndOffset>529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfakta, tavada yanmakta olan bir soğanın siyah dumanını sanki televizyondaymış gibi izliyordum</Text><BeginOffset>545</BeginOffset><EndOffset>641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İki gün sonra mutfakta, tavada yanmakta olan bir soğanın siyah dumanını sanki televizyondaymış gibi izliyordum</Text><BeginOffset>531</BeginOffset><EndOffset>641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olan şey şuydu</Text><BeginOffset>643</BeginOffset><EndOffset>657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Olan şey şuydu</Text><BeginOffset>643</BeginOffset><EndOffset>657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çizimde, burnunuzun tavanından beyninize uzanan ince sinir liflerini görüyorsunuz</Text><BeginOffset>659</BeginOffset><EndOffset>743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu çizimde, burnunuzun tavanından beyninize uzanan ince sinir liflerini görüyorsunuz</Text><BeginOffset>659</BeginOffset><EndOffset>743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, bir süzgece benzeyen küçük, delikli bir kemiğin içinden geçmektedir</Text><BeginOffset>745</BeginOffset><EndOffset>820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunlar, bir süzgece benzeyen küçük, delikli bir kemiğin içinden geçmektedir</Text><BeginOffset>745</BeginOffset><EndOffset>820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kafanız aniden durduğunda beyniniz bir an için hareket etmeye devam eder ve o süzgeç bir peynir rendesi gibi davranır</Text><BeginOffset>822</BeginOffset><EndOffset>939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>durduğunda</Text><BeginOffset>837</BeginOffset><EndOffset>847</EndOffset></Span></Conn>
    <Arg1><Span><Text>beyniniz bir an için hareket etmeye devam eder ve o süzgeç bir peynir rendesi gibi davranır</Text><BeginOffset>848</BeginOffset><EndOffset>939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kafanız aniden durduğunda</Text><BeginOffset>822</BeginOffset><EndOffset>847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>895</BeginOffset><EndOffset>897</EndOffset></Span></Conn>
    <Arg1><Span><Text>beyniniz bir an için hareket etmeye devam eder</Text><BeginOffset>848</BeginOffset><EndOffset>894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o süzgeç bir peynir rendesi gibi davranır</Text><BeginOffset>898</BeginOffset><EndOffset>939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kafanız aniden durduğunda beyniniz bir an için hareket etmeye devam eder ve o süzgeç bir peynir rendesi gibi davranır</Text><BeginOffset>822</BeginOffset><EndOffset>939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu durumun tıptaki adı anosmidir</Text><BeginOffset>941</BeginOffset><EndOffset>973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu durumun tıptaki adı anosmidir</Text><BeginOffset>941</BeginOffset><EndOffset>973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazalar ve virüsler ve sinüs hastalıkları ve yaşlılık nedeniyle yaklaşık her yirmi kişiden biri bununla yaşamaktadır</Text><BeginOffset>975</BeginOffset><EndOffset>1091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına gelir</Text><BeginOffset>1144</BeginOffset><EndOffset>1158</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kazalar ve virüsler ve sinüs hastalıkları ve yaşlılık nedeniyle yaklaşık her yirmi kişiden biri bununla yaşamaktadır</Text><BeginOffset>975</BeginOffset><EndOffset>1091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, şu anda bu salonda benim gibi kırk kişi olduğu anlamına gelir</Text><BeginOffset>1093</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1160</BeginOffset><EndOffset>1163</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, şu anda bu salonda benim gibi kırk kişi olduğu anlamına gelir</Text><BeginOffset>1093</BeginOffset><EndOffset>1158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim bir beyaz bastonumuz, bir işaret dilimiz, hatta günlük dilde bir adımız bile yok</Text><BeginOffset>1164</BeginOffset><EndOffset>1250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama bizim bir beyaz bastonumuz, bir işaret dilimiz, hatta günlük dilde bir adımız bile yok</Text><BeginOffset>1160</BeginOffset><EndOffset>1250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk giden şey yemekti</Text><BeginOffset>1252</BeginOffset><EndOffset>1273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlk giden şey yemekti</Text><BeginOffset>1252</BeginOffset><EndOffset>1273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diliniz size sadece tatlı, tuzlu, ekşi, acı gibi birkaç kaba bilgi verir; çileği çilek, kahveyi kahve yapan her şey burnunuzdan gelir</Text><BeginOffset>1275</BeginOffset><EndOffset>1408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Diliniz size sadece tatlı, tuzlu, ekşi, acı gibi birkaç kaba bilgi verir</Text><BeginOffset>1275</BeginOffset><EndOffset>1347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çileği çilek, kahveyi kahve yapan her şey burnunuzdan gelir</Text><BeginOffset>1349</BeginOffset><EndOffset>1408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Diliniz size sadece tatlı, tuzlu, ekşi, acı gibi birkaç kaba bilgi verir; çileği çilek, kahveyi kahve yapan her şey burnunuzdan gelir</Text><BeginOffset>1275</BeginOffset><EndOffset>1408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim için kahve sıcak ve acı bir suya, peynir tuzlu bir silgiye dönüştü</Text><BeginOffset>1410</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim için kahve sıcak ve acı bir suya, peynir tuzlu bir silgiye dönüştü</Text><BeginOffset>1410</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kadarını doktorlar bana söylemişti</Text><BeginOffset>1484</BeginOffset><EndOffset>1521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1523</BeginOffset><EndOffset>1528</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu kadarını doktorlar bana söylemişti</Text><BeginOffset>1484</BeginOffset><EndOffset>1521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse bana yalnızlıktan bahsetmemişti</Text><BeginOffset>1529</BeginOffset><EndOffset>1566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak kimse bana yalnızlıktan bahsetmemişti</Text><BeginOffset>1523</BeginOffset><EndOffset>1566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam kapıyı açtığım zaman evim artık benim evim gibi gelmiyordu; benim mobilyalarımla döşenmiş bir otel odasıydı</Text><BeginOffset>1568</BeginOffset><EndOffset>1681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1589</BeginOffset><EndOffset>1594</EndOffset></Span></Conn>
    <Arg1><Span><Text>evim artık benim evim gibi gelmiyordu</Text><BeginOffset>1595</BeginOffset><EndOffset>1632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam kapıyı açtığım</Text><BeginOffset>1568</BeginOffset><EndOffset>1588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>evim artık benim evim gibi gelmiyordu</Text><BeginOffset>1595</BeginOffset><EndOffset>1632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim mobilyalarımla döşenmiş bir otel odasıydı</Text><BeginOffset>1634</BeginOffset><EndOffset>1681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Akşam kapıyı açtığım zaman evim artık benim evim gibi gelmiyordu; benim mobilyalarımla döşenmiş bir otel odasıydı</Text><BeginOffset>1568</BeginOffset><EndOffset>1681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mevsimler sadece sıcaklık değişikliklerinden ibaretti</Text><BeginOffset>1683</BeginOffset><EndOffset>1736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Mevsimler sadece sıcaklık değişikliklerinden ibaretti</Text><BeginOffset>1683</BeginOffset><EndOffset>1736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü kokup kokmadığımı bilemediğim için günde üç kez duş alıyor ve asansörlerde insanlardan uzak duruyordum</Text><BeginOffset>1738</BeginOffset><EndOffset>1845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1773</BeginOffset><EndOffset>1777</EndOffset></Span></Conn>
    <Arg1><Span><Text>günde üç kez duş alıyor ve asansörlerde insanlardan uzak duruyordum</Text><BeginOffset>1778</BeginOffset><EndOffset>1845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü kokup kokmadığımı bilemediğim</Text><BeginOffset>1738</BeginOffset><EndOffset>1772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1802</BeginOffset><EndOffset>1804</EndOffset></Span></Conn>
    <Arg1><Span><Text>günde üç kez duş alıyor</Text><BeginOffset>1778</BeginOffset><EndOffset>1801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asansörlerde insanlardan uzak duruyordum</Text><BeginOffset>1805</BeginOffset><EndOffset>1845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1847</BeginOffset><EndOffset>1849</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kötü kokup kokmadığımı bilemediğim için günde üç kez duş alıyor ve asansörlerde insanlardan uzak duruyordum</Text><BeginOffset>1738</BeginOffset><EndOffset>1845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi yaz kızım doğdu</Text><BeginOffset>1850</BeginOffset><EndOffset>1872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve ertesi yaz kızım doğdu</Text><BeginOffset>1847</BeginOffset><EndOffset>1872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ziyarete gelen herkes eğilip onun başını kokluyor, gözlerini kapatıyordu</Text><BeginOffset>1874</BeginOffset><EndOffset>1946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>eğilip</Text><BeginOffset>1896</BeginOffset><EndOffset>1902</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun başını kokluyor, gözlerini kapatıyordu</Text><BeginOffset>1903</BeginOffset><EndOffset>1946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğilip</Text><BeginOffset>1896</BeginOffset><EndOffset>1902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ziyarete gelen herkes eğilip onun başını kokluyor, gözlerini kapatıyordu</Text><BeginOffset>1874</BeginOffset><EndOffset>1946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Postacı bile kızım hakkında benim bilmediğim bir şey biliyordu</Text><BeginOffset>1948</BeginOffset><EndOffset>2010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Postacı bile kızım hakkında benim bilmediğim bir şey biliyordu</Text><BeginOffset>1948</BeginOffset><EndOffset>2010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu konuda yapılabilecek bir şey var mı</Text><BeginOffset>2012</BeginOffset><EndOffset>2055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>2053</BeginOffset><EndOffset>2055</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şaşırtıcı bir şekilde, bazen var</Text><BeginOffset>2057</BeginOffset><EndOffset>2089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu konuda yapılabilecek bir şey var mı</Text><BeginOffset>2012</BeginOffset><EndOffset>2055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Şaşırtıcı bir şekilde, bazen var</Text><BeginOffset>2057</BeginOffset><EndOffset>2089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koku hücreleri, yetişkin bir insanın vücudunda kendini düzenli olarak yenileyen çok az sayıdaki sinir hücresi arasındadır</Text><BeginOffset>2091</BeginOffset><EndOffset>2212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2214</BeginOffset><EndOffset>2219</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koku hücreleri, yetişkin bir insanın vücudunda kendini düzenli olarak yenileyen çok az sayıdaki sinir hücresi arasındadır</Text><BeginOffset>2091</BeginOffset><EndOffset>2212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeni liflerin beyindeki doğru adresi bulması gerekir ve bu konuda biraz yardıma ihtiyaçları vardır</Text><BeginOffset>2220</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2273</BeginOffset><EndOffset>2275</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat yeni liflerin beyindeki doğru adresi bulması gerekir</Text><BeginOffset>2214</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu konuda biraz yardıma ihtiyaçları vardır</Text><BeginOffset>2276</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2320</BeginOffset><EndOffset>2329</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat yeni liflerin beyindeki doğru adresi bulması gerekir ve bu konuda biraz yardıma ihtiyaçları vardır</Text><BeginOffset>2214</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir hemşire bana şu dört küçük kavanozu verdi: limon, gül, karanfil ve okaliptüs</Text><BeginOffset>2330</BeginOffset><EndOffset>2410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bir hemşire bana şu dört küçük kavanozu verdi: limon, gül, karanfil ve okaliptüs</Text><BeginOffset>2320</BeginOffset><EndOffset>2410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görevim, her sabah ve her akşam bunların her birini yirmi saniye koklamak ve neye benzediklerini bütün gücümle hatırlamaya çalışmaktı</Text><BeginOffset>2412</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2486</BeginOffset><EndOffset>2488</EndOffset></Span></Conn>
    <Arg1><Span><Text>Görevim, her sabah ve her akşam bunların her birini yirmi saniye koklamak</Text><BeginOffset>2412</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neye benzediklerini bütün gücümle hatırlamaya çalışmaktı</Text><BeginOffset>2489</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Görevim, her sabah ve her akşam bunların her birini yirmi saniye koklamak ve neye benzediklerini bütün gücümle hatırlamaya çalışmaktı</Text><BeginOffset>2412</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bir çeşit burun fizyoterapisi olarak düşünebilirsiniz</Text><BeginOffset>2547</BeginOffset><EndOffset>2605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunu bir çeşit burun fizyoterapisi olarak düşünebilirsiniz</Text><BeginOffset>2547</BeginOffset><EndOffset>2605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört ay boyunca, günde iki kez, dört kavanoz dolusu hiçbir şeyi kokladım</Text><BeginOffset>2607</BeginOffset><EndOffset>2682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>On dört ay boyunca, günde iki kez, dört kavanoz dolusu hiçbir şeyi kokladım</Text><BeginOffset>2607</BeginOffset><EndOffset>2682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımda kendimi hiç bu kadar aptal hissetmemiştim</Text><BeginOffset>2684</BeginOffset><EndOffset>2735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2737</BeginOffset><EndOffset>2739</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört ay boyunca, günde iki kez, dört kavanoz dolusu hiçbir şeyi kokladım. Hayatımda kendimi hiç bu kadar aptal hissetmemiştim</Text><BeginOffset>2607</BeginOffset><EndOffset>2735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra bir sabah limon kavanozunda bir şey vardı</Text><BeginOffset>2740</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2740</BeginOffset><EndOffset>2745</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört ay boyunca, günde iki kez, dört kavanoz dolusu hiçbir şeyi kokladım. Hayatımda kendimi hiç bu kadar aptal hissetmemiştim</Text><BeginOffset>2607</BeginOffset><EndOffset>2735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve</Text><BeginOffset>2737</BeginOffset><EndOffset>2739</EndOffset></Span><Span><Text>bir sabah limon kavanozunda bir şey vardı</Text><BeginOffset>2746</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ve sonra bir sabah limon kavanozunda bir şey vardı</Text><BeginOffset>2737</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Limon değildi</Text><BeginOffset>2789</BeginOffset><EndOffset>2802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Limon değildi</Text><BeginOffset>2789</BeginOffset><EndOffset>2802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanmış lastik ile ıslak köpek arasında, gerçekten iğrenç bir şeydi</Text><BeginOffset>2804</BeginOffset><EndOffset>2870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2871</BeginOffset><EndOffset>2873</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yanmış lastik ile ıslak köpek arasında, gerçekten iğrenç bir şeydi</Text><BeginOffset>2804</BeginOffset><EndOffset>2870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben sevinçten mutfağın ortasında dans ettim</Text><BeginOffset>2874</BeginOffset><EndOffset>2917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yanmış lastik ile ıslak köpek arasında, gerçekten iğrenç bir şeydi ve ben sevinçten mutfağın ortasında dans ettim</Text><BeginOffset>2804</BeginOffset><EndOffset>2917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu aşama çok yaygındır, çünkü ilk bağlantılar genellikle yanlış yerlere takılır</Text><BeginOffset>2932</BeginOffset><EndOffset>3011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2956</BeginOffset><EndOffset>2961</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu aşama çok yaygındır</Text><BeginOffset>2932</BeginOffset><EndOffset>2954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk bağlantılar genellikle yanlış yerlere takılır</Text><BeginOffset>2962</BeginOffset><EndOffset>3011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu aşama çok yaygındır, çünkü ilk bağlantılar genellikle yanlış yerlere takılır</Text><BeginOffset>2932</BeginOffset><EndOffset>3011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slayt o dönemde tuttuğum günlükten bir sayfa</Text><BeginOffset>3013</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3062</BeginOffset><EndOffset>3069</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü ilk bağlantılar genellikle yanlış yerlere takılır</Text><BeginOffset>2956</BeginOffset><EndOffset>3011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mart ayında diş macunu benzin gibi, eşim haşlanmış lahana gibi kokuyordu</Text><BeginOffset>3071</BeginOffset><EndOffset>3143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin, mart ayında diş macunu benzin gibi, eşim haşlanmış lahana gibi kokuyordu</Text><BeginOffset>3062</BeginOffset><EndOffset>3143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ona söylememem gerekirdi</Text><BeginOffset>3145</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu ona söylememem gerekirdi</Text><BeginOffset>3145</BeginOffset><EndOffset>3174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kokular tek tek, hiçbir mantıklı sıra izlemeden geri geldiler</Text><BeginOffset>3176</BeginOffset><EndOffset>3237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>izlemeden</Text><BeginOffset>3214</BeginOffset><EndOffset>3223</EndOffset></Span></Conn>
    <Arg1><Span><Text>geri geldiler</Text><BeginOffset>3224</BeginOffset><EndOffset>3237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek tek, hiçbir mantıklı sıra izlemeden</Text><BeginOffset>3184</BeginOffset><EndOffset>3223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kokular tek tek, hiçbir mantıklı sıra izlemeden geri geldiler</Text><BeginOffset>3176</BeginOffset><EndOffset>3237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salatalık birinciydi, kurşun kalem ikinciydi</Text><BeginOffset>3239</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Salatalık birinciydi</Text><BeginOffset>3239</BeginOffset><EndOffset>3259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurşun kalem ikinciydi</Text><BeginOffset>3261</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3289</BeginOffset><EndOffset>3292</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salatalık birinciydi, kurşun kalem ikinciydi</Text><BeginOffset>3239</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gül</Text><BeginOffset>3285</BeginOffset><EndOffset>3288</EndOffset></Span><Span><Text>hiç gelmedi</Text><BeginOffset>3293</BeginOffset><EndOffset>3304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gül ise hiç gelmedi</Text><BeginOffset>3285</BeginOffset><EndOffset>3304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün testlerde eski halimin yaklaşık yüzde altmışını alıyorum ve doktorlar bunun son durak olduğunu düşünüyor</Text><BeginOffset>3306</BeginOffset><EndOffset>3416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3369</BeginOffset><EndOffset>3371</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün testlerde eski halimin yaklaşık yüzde altmışını alıyorum</Text><BeginOffset>3306</BeginOffset><EndOffset>3368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktorlar bunun son durak olduğunu düşünüyor</Text><BeginOffset>3372</BeginOffset><EndOffset>3416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün testlerde eski halimin yaklaşık yüzde altmışını alıyorum ve doktorlar bunun son durak olduğunu düşünüyor</Text><BeginOffset>3306</BeginOffset><EndOffset>3416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün buradan ayrılan herkesten istediğim iki küçük şey var</Text><BeginOffset>3418</BeginOffset><EndOffset>3477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün buradan ayrılan herkesten istediğim iki küçük şey var</Text><BeginOffset>3418</BeginOffset><EndOffset>3477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birincisi, doktorlar için</Text><BeginOffset>3479</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Birincisi, doktorlar için</Text><BeginOffset>3479</BeginOffset><EndOffset>3504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz her çocuğun gözlerini ve kulaklarını kontrol ediyoruz, ama hiç kimsenin burnunu kontrol etmiyoruz</Text><BeginOffset>3506</BeginOffset><EndOffset>3607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3565</BeginOffset><EndOffset>3568</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz her çocuğun gözlerini ve kulaklarını kontrol ediyoruz</Text><BeginOffset>3506</BeginOffset><EndOffset>3563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimsenin burnunu kontrol etmiyoruz</Text><BeginOffset>3569</BeginOffset><EndOffset>3607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>ama hiç kimsenin burnunu kontrol etmiyoruz</Text><BeginOffset>3565</BeginOffset><EndOffset>3607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koku kaybı, bazı beyin hastalıklarının yıllar önceden gelen ilk işareti olabilmektedir ve testi bir kutu kalemden daha pahalı değildir</Text><BeginOffset>3609</BeginOffset><EndOffset>3743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3696</BeginOffset><EndOffset>3698</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koku kaybı, bazı beyin hastalıklarının yıllar önceden gelen ilk işareti olabilmektedir</Text><BeginOffset>3609</BeginOffset><EndOffset>3695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>testi bir kutu kalemden daha pahalı değildir</Text><BeginOffset>3699</BeginOffset><EndOffset>3743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Birincisi, doktorlar için. Biz her çocuğun gözlerini ve kulaklarını kontrol ediyoruz, ama hiç kimsenin burnunu kontrol etmiyoruz. Koku kaybı, bazı beyin hastalıklarının yıllar önceden gelen ilk işareti olabilmektedir ve testi bir kutu kalemden daha pahalı değildir</Text><BeginOffset>3479</BeginOffset><EndOffset>3743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi, geri kalan herkes için</Text><BeginOffset>3745</BeginOffset><EndOffset>3777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkincisi, geri kalan herkes için</Text><BeginOffset>3745</BeginOffset><EndOffset>3777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam eve vardığınızda kapıda bir saniye durun</Text><BeginOffset>3779</BeginOffset><EndOffset>3828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vardığınızda</Text><BeginOffset>3792</BeginOffset><EndOffset>3804</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıda bir saniye durun</Text><BeginOffset>3805</BeginOffset><EndOffset>3828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam eve vardığınızda</Text><BeginOffset>3779</BeginOffset><EndOffset>3804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu akşam eve vardığınızda kapıda bir saniye durun</Text><BeginOffset>3779</BeginOffset><EndOffset>3828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyada tam olarak öyle kokan başka hiçbir yer yok</Text><BeginOffset>3830</BeginOffset><EndOffset>3880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dünyada tam olarak öyle kokan başka hiçbir yer yok</Text><BeginOffset>3830</BeginOffset><EndOffset>3880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım iki buçuk yaşındayken, bir gece onu arabadan yatağına taşıyordum</Text><BeginOffset>3882</BeginOffset><EndOffset>3952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaşındayken</Text><BeginOffset>3898</BeginOffset><EndOffset>3909</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gece onu arabadan yatağına taşıyordum</Text><BeginOffset>3911</BeginOffset><EndOffset>3952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım iki buçuk yaşındayken</Text><BeginOffset>3882</BeginOffset><EndOffset>3909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kızım iki buçuk yaşındayken, bir gece onu arabadan yatağına taşıyordum</Text><BeginOffset>3882</BeginOffset><EndOffset>3952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başı çenemin altındaydı</Text><BeginOffset>3954</BeginOffset><EndOffset>3977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3979</BeginOffset><EndOffset>3981</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başı çenemin altındaydı</Text><BeginOffset>3954</BeginOffset><EndOffset>3977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birdenbire oradaydı: sıcak ekmek ve biraz da çamur</Text><BeginOffset>3982</BeginOffset><EndOffset>4032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ve birdenbire oradaydı: sıcak ekmek ve biraz da çamur</Text><BeginOffset>3979</BeginOffset><EndOffset>4032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Postacı haklıymış</Text><BeginOffset>4034</BeginOffset><EndOffset>4051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Postacı haklıymış</Text><BeginOffset>4034</BeginOffset><EndOffset>4051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4053</BeginOffset><EndOffset>4068</EndOffset></Span></Arg2>
  </Relation>
</Document>
