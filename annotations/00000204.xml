<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>söylediğimde</Text><BeginOffset>59</BeginOffset><EndOffset>71</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlar genellikle aynı tepkiyi veriyor</Text><BeginOffset>72</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Partilerde ne iş yaptığımı söylediğimde</Text><BeginOffset>32</BeginOffset><EndOffset>71</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Partilerde ne iş yaptığımı söylediğimde insanlar genellikle aynı tepkiyi veriyor</Text><BeginOffset>32</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana biraz acıyan gözlerle bakıyorlar ve "Harfler zaten yok muydu?" diye soruyorlar</Text><BeginOffset>114</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>152</BeginOffset><EndOffset>154</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana biraz acıyan gözlerle bakıyorlar</Text><BeginOffset>114</BeginOffset><EndOffset>151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Harfler zaten yok muydu?" diye soruyorlar</Text><BeginOffset>156</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana biraz acıyan gözlerle bakıyorlar ve "Harfler zaten yok muydu?" diye soruyorlar</Text><BeginOffset>114</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir yazı tipi tasarımcısıyım</Text><BeginOffset>212</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben bir yazı tipi tasarımcısıyım</Text><BeginOffset>212</BeginOffset><EndOffset>244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımın yirmi iki yılını, çoğunuzun beş yaşında öğrenmeyi bitirdiği yirmi küsur şekle harcadım</Text><BeginOffset>246</BeginOffset><EndOffset>342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hayatımın yirmi iki yılını, çoğunuzun beş yaşında öğrenmeyi bitirdiği yirmi küsur şekle harcadım</Text><BeginOffset>246</BeginOffset><EndOffset>342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün size bu şekillerden birkaçının, işim hakkında bildiğimi sandığım her şeyi nasıl altüst ettiğini anlatmak istiyorum</Text><BeginOffset>344</BeginOffset><EndOffset>464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün size bu şekillerden birkaçının, işim hakkında bildiğimi sandığım her şeyi nasıl altüst ettiğini anlatmak istiyorum</Text><BeginOffset>344</BeginOffset><EndOffset>464</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hikâye babamın mutfağında başlıyor</Text><BeginOffset>466</BeginOffset><EndOffset>500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hikâye babamın mutfağında başlıyor</Text><BeginOffset>466</BeginOffset><EndOffset>500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi seksen üç yaşında, emekli bir makinist ve günde yedi farklı ilaç kullanıyor</Text><BeginOffset>502</BeginOffset><EndOffset>585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>549</BeginOffset><EndOffset>551</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi seksen üç yaşında, emekli bir makinist</Text><BeginOffset>502</BeginOffset><EndOffset>548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>günde yedi farklı ilaç kullanıyor</Text><BeginOffset>552</BeginOffset><EndOffset>585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi seksen üç yaşında, emekli bir makinist ve günde yedi farklı ilaç kullanıyor</Text><BeginOffset>502</BeginOffset><EndOffset>585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yıl önce bir pazar günü onu yerde, buzdolabına yaslanmış halde buldum</Text><BeginOffset>587</BeginOffset><EndOffset>661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Dört yıl önce bir pazar günü onu yerde, buzdolabına yaslanmış halde buldum</Text><BeginOffset>587</BeginOffset><EndOffset>661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutunun üzerindeki 3 rakamını 8 olarak okumuştu</Text><BeginOffset>663</BeginOffset><EndOffset>710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kutunun üzerindeki 3 rakamını 8 olarak okumuştu</Text><BeginOffset>663</BeginOffset><EndOffset>710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merak etmeyin, şu anda gayet iyi</Text><BeginOffset>712</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Merak etmeyin</Text><BeginOffset>712</BeginOffset><EndOffset>725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda gayet iyi</Text><BeginOffset>727</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>746</BeginOffset><EndOffset>749</EndOffset></Span></Conn>
    <Arg1><Span><Text>şu anda gayet iyi</Text><BeginOffset>727</BeginOffset><EndOffset>744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o gece hastane koridorunda beklerken kutuyu cebimden çıkardım ve etiketteki harfleri hemen tanıdım</Text><BeginOffset>750</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>beklerken</Text><BeginOffset>777</BeginOffset><EndOffset>786</EndOffset></Span></Conn>
    <Arg1><Span><Text>kutuyu cebimden çıkardım</Text><BeginOffset>787</BeginOffset><EndOffset>811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama o gece hastane koridorunda beklerken</Text><BeginOffset>746</BeginOffset><EndOffset>786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>812</BeginOffset><EndOffset>814</EndOffset></Span></Conn>
    <Arg1><Span><Text>kutuyu cebimden çıkardım</Text><BeginOffset>787</BeginOffset><EndOffset>811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>etiketteki harfleri hemen tanıdım</Text><BeginOffset>815</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve etiketteki harfleri hemen tanıdım</Text><BeginOffset>812</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları ben çizmiştim</Text><BeginOffset>850</BeginOffset><EndOffset>870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onları ben çizmiştim</Text><BeginOffset>850</BeginOffset><EndOffset>870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yazı tipi aslında bir moda dergisi için yapılmıştı</Text><BeginOffset>872</BeginOffset><EndOffset>924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O yazı tipi aslında bir moda dergisi için yapılmıştı</Text><BeginOffset>872</BeginOffset><EndOffset>924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnce, dar ve son derece zarifti</Text><BeginOffset>926</BeginOffset><EndOffset>957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>İnce, dar ve son derece zarifti</Text><BeginOffset>926</BeginOffset><EndOffset>957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ödül kazanmıştı</Text><BeginOffset>959</BeginOffset><EndOffset>978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İki ödül kazanmıştı</Text><BeginOffset>959</BeginOffset><EndOffset>978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir eczane zinciri, küçük bir etikete daha çok kelime sığdırabilmek için onu satın almıştı ve benim bundan haberim bile yoktu</Text><BeginOffset>980</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1048</BeginOffset><EndOffset>1052</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu satın almıştı</Text><BeginOffset>1053</BeginOffset><EndOffset>1070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük bir etikete daha çok kelime sığdırabilmek</Text><BeginOffset>1000</BeginOffset><EndOffset>1047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1071</BeginOffset><EndOffset>1073</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir eczane zinciri, küçük bir etikete daha çok kelime sığdırabilmek için onu satın almıştı</Text><BeginOffset>980</BeginOffset><EndOffset>1070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim bundan haberim bile yoktu</Text><BeginOffset>1074</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1107</BeginOffset><EndOffset>1111</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir eczane zinciri, küçük bir etikete daha çok kelime sığdırabilmek için onu satın almıştı ve benim bundan haberim bile yoktu</Text><BeginOffset>980</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teknik olarak benim suçum değildi</Text><BeginOffset>1112</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>1147</BeginOffset><EndOffset>1154</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani teknik olarak benim suçum değildi</Text><BeginOffset>1107</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aylarca masamın başına oturamadım</Text><BeginOffset>1155</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yine de aylarca masamın başına oturamadım</Text><BeginOffset>1147</BeginOffset><EndOffset>1188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaptığım şeyin bir insanı yere düşürebileceği daha önce aklımın ucundan geçmemişti</Text><BeginOffset>1190</BeginOffset><EndOffset>1272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yaptığım şeyin bir insanı yere düşürebileceği daha önce aklımın ucundan geçmemişti</Text><BeginOffset>1190</BeginOffset><EndOffset>1272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu durumda bir tasarımcı ne yapar</Text><BeginOffset>1274</BeginOffset><EndOffset>1312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1304</BeginOffset><EndOffset>1306</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir huzurevine gittim</Text><BeginOffset>1314</BeginOffset><EndOffset>1339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu durumda bir tasarımcı ne yapar</Text><BeginOffset>1274</BeginOffset><EndOffset>1312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben bir huzurevine gittim</Text><BeginOffset>1314</BeginOffset><EndOffset>1339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yemekhanenin köşesine küçük bir masa kurdum ve yaşları yetmiş ile doksan dokuz arasında değişen kırk gönüllüye her salı harf gösterdim</Text><BeginOffset>1341</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1385</BeginOffset><EndOffset>1387</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yemekhanenin köşesine küçük bir masa kurdum</Text><BeginOffset>1341</BeginOffset><EndOffset>1384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşları yetmiş ile doksan dokuz arasında değişen kırk gönüllüye her salı harf gösterdim</Text><BeginOffset>1388</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve yaşları yetmiş ile doksan dokuz arasında değişen kırk gönüllüye her salı harf gösterdim</Text><BeginOffset>1385</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi size onların gördüğünü göstereceğim</Text><BeginOffset>1477</BeginOffset><EndOffset>1518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi size onların gördüğünü göstereceğim</Text><BeginOffset>1477</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soldaki, sağlıklı bir gözün gördüğü kelime. Sağdaki ise aynı kelimenin kataraktlı bir gözdeki hali</Text><BeginOffset>1520</BeginOffset><EndOffset>1618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1572</BeginOffset><EndOffset>1575</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soldaki, sağlıklı bir gözün gördüğü kelime</Text><BeginOffset>1520</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağdaki</Text><BeginOffset>1564</BeginOffset><EndOffset>1571</EndOffset></Span><Span><Text>aynı kelimenin kataraktlı bir gözdeki hali</Text><BeginOffset>1576</BeginOffset><EndOffset>1618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağdaki ise aynı kelimenin kataraktlı bir gözdeki hali</Text><BeginOffset>1564</BeginOffset><EndOffset>1618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük "e" harfinin ağzının nasıl kapandığına dikkat edin</Text><BeginOffset>1620</BeginOffset><EndOffset>1676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Küçük "e" harfinin ağzının nasıl kapandığına dikkat edin</Text><BeginOffset>1620</BeginOffset><EndOffset>1676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün o ince ayrıntılar, üzerlerinde haftalarca uğraştığım bütün o kıvrımlar sütün içinde erimiş gibi kayboluyor</Text><BeginOffset>1678</BeginOffset><EndOffset>1790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1775</BeginOffset><EndOffset>1779</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayboluyor</Text><BeginOffset>1780</BeginOffset><EndOffset>1790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sütün içinde erimiş</Text><BeginOffset>1755</BeginOffset><EndOffset>1774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Bütün o ince ayrıntılar, üzerlerinde haftalarca uğraştığım bütün o kıvrımlar sütün içinde erimiş gibi kayboluyor</Text><BeginOffset>1678</BeginOffset><EndOffset>1790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye sadece kaba bir leke kalıyor</Text><BeginOffset>1792</BeginOffset><EndOffset>1827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geriye sadece kaba bir leke kalıyor</Text><BeginOffset>1792</BeginOffset><EndOffset>1827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk fikrim, herkesin ilk fikriyle aynıydı: Harfleri kalınlaştıracaktım</Text><BeginOffset>1829</BeginOffset><EndOffset>1899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk fikrim, herkesin ilk fikriyle aynıydı</Text><BeginOffset>1829</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Harfleri kalınlaştıracaktım</Text><BeginOffset>1872</BeginOffset><EndOffset>1899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1901</BeginOffset><EndOffset>1906</EndOffset></Span></Conn>
    <Arg1><Span><Text>Harfleri kalınlaştıracaktım</Text><BeginOffset>1872</BeginOffset><EndOffset>1899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, durumu daha da kötüleştirdi</Text><BeginOffset>1907</BeginOffset><EndOffset>1938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Fakat bu, durumu daha da kötüleştirdi</Text><BeginOffset>1901</BeginOffset><EndOffset>1938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizgiler kalınlaştıkça aradaki boşluklar doluyordu</Text><BeginOffset>1940</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kalınlaştıkça</Text><BeginOffset>1949</BeginOffset><EndOffset>1962</EndOffset></Span></Conn>
    <Arg1><Span><Text>aradaki boşluklar doluyordu</Text><BeginOffset>1963</BeginOffset><EndOffset>1990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizgiler kalınlaştıkça</Text><BeginOffset>1940</BeginOffset><EndOffset>1962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Çizgiler kalınlaştıkça aradaki boşluklar doluyordu</Text><BeginOffset>1940</BeginOffset><EndOffset>1990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çözümü, eski bir terzi olan doksan bir yaşındaki Edith buldu</Text><BeginOffset>1992</BeginOffset><EndOffset>2052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çözümü, eski bir terzi olan doksan bir yaşındaki Edith buldu</Text><BeginOffset>1992</BeginOffset><EndOffset>2052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıdı burnuna yaklaştırıp şöyle dedi: "Canım, sen bunların hepsini kardeş yapmışsın, ben hangisi hangisi nereden bileyim</Text><BeginOffset>2054</BeginOffset><EndOffset>2175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yaklaştırıp</Text><BeginOffset>2069</BeginOffset><EndOffset>2080</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle dedi: "Canım, sen bunların hepsini kardeş yapmışsın, ben hangisi hangisi nereden bileyim</Text><BeginOffset>2081</BeginOffset><EndOffset>2175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıdı burnuna yaklaştırıp</Text><BeginOffset>2054</BeginOffset><EndOffset>2080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2178</BeginOffset><EndOffset>2180</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle dedi: "Canım, sen bunların hepsini kardeş yapmışsın, ben hangisi hangisi nereden bileyim</Text><BeginOffset>2081</BeginOffset><EndOffset>2175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, mesleğimin temel kuralına yapılmış bir saldırıydı</Text><BeginOffset>2181</BeginOffset><EndOffset>2234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>2236</BeginOffset><EndOffset>2241</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu, mesleğimin temel kuralına yapılmış bir saldırıydı</Text><BeginOffset>2178</BeginOffset><EndOffset>2234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bize okulda iyi bir alfabenin uyumlu olması gerektiği öğretilir</Text><BeginOffset>2242</BeginOffset><EndOffset>2305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Çünkü bize okulda iyi bir alfabenin uyumlu olması gerektiği öğretilir</Text><BeginOffset>2236</BeginOffset><EndOffset>2305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir "b" çizersiniz, sonra onu ters çevirerek "d" elde edersiniz</Text><BeginOffset>2307</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2327</BeginOffset><EndOffset>2332</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir "b" çizersiniz</Text><BeginOffset>2307</BeginOffset><EndOffset>2325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu ters çevirerek "d" elde edersiniz</Text><BeginOffset>2333</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çevirerek</Text><BeginOffset>2342</BeginOffset><EndOffset>2351</EndOffset></Span></Conn>
    <Arg1><Span><Text>d" elde edersiniz</Text><BeginOffset>2353</BeginOffset><EndOffset>2370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra onu ters çevirerek</Text><BeginOffset>2327</BeginOffset><EndOffset>2351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Çünkü bize okulda iyi bir alfabenin uyumlu olması gerektiği öğretilir. Bir "b" çizersiniz, sonra onu ters çevirerek "d" elde edersiniz</Text><BeginOffset>2236</BeginOffset><EndOffset>2370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Edith'in ihtiyacı olan şey uyum değildi; o, her harfin kendine ait bir yüzü olmasını istiyordu</Text><BeginOffset>2372</BeginOffset><EndOffset>2466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Edith'in ihtiyacı olan şey uyum değildi</Text><BeginOffset>2372</BeginOffset><EndOffset>2411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o, her harfin kendine ait bir yüzü olmasını istiyordu</Text><BeginOffset>2413</BeginOffset><EndOffset>2466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>2468</BeginOffset><EndOffset>2475</EndOffset></Span></Conn>
    <Arg1><Span><Text>Edith'in ihtiyacı olan şey uyum değildi; o, her harfin kendine ait bir yüzü olmasını istiyordu</Text><BeginOffset>2372</BeginOffset><EndOffset>2466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kariyerimin en çirkin işine başladım</Text><BeginOffset>2476</BeginOffset><EndOffset>2512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Böylece kariyerimin en çirkin işine başladım</Text><BeginOffset>2468</BeginOffset><EndOffset>2512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte burada</Text><BeginOffset>2514</BeginOffset><EndOffset>2525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte burada</Text><BeginOffset>2514</BeginOffset><EndOffset>2525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçün tepesi dümdüz, sekizin beli korse giymiş bir kadınınki kadar ince</Text><BeginOffset>2527</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üçün tepesi dümdüz</Text><BeginOffset>2527</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sekizin beli korse giymiş bir kadınınki kadar ince</Text><BeginOffset>2547</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Üçün tepesi dümdüz, sekizin beli korse giymiş bir kadınınki kadar ince</Text><BeginOffset>2527</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıfırın ortasında bir nokta var</Text><BeginOffset>2599</BeginOffset><EndOffset>2630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sıfırın ortasında bir nokta var</Text><BeginOffset>2599</BeginOffset><EndOffset>2630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Virgül neredeyse bir harf büyüklüğünde</Text><BeginOffset>2632</BeginOffset><EndOffset>2670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2672</BeginOffset><EndOffset>2677</EndOffset></Span></Conn>
    <Arg1><Span><Text>Virgül neredeyse bir harf büyüklüğünde</Text><BeginOffset>2632</BeginOffset><EndOffset>2670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir reçetede gözden kaçan virgül, on kat fazla doz demek</Text><BeginOffset>2678</BeginOffset><EndOffset>2734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Üçün tepesi dümdüz, sekizin beli korse giymiş bir kadınınki kadar ince. Sıfırın ortasında bir nokta var. Virgül neredeyse bir harf büyüklüğünde, çünkü bir reçetede gözden kaçan virgül, on kat fazla doz demek</Text><BeginOffset>2527</BeginOffset><EndOffset>2734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslektaşlarımdan biri bunun bir fidye mektubuna benzediğini söyledi</Text><BeginOffset>2736</BeginOffset><EndOffset>2804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2819</BeginOffset><EndOffset>2824</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meslektaşlarımdan biri bunun bir fidye mektubuna benzediğini söyledi</Text><BeginOffset>2736</BeginOffset><EndOffset>2804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yemekhanedeki son denememizde okuma hataları yüzde on sekizden yüzde üçe düştü</Text><BeginOffset>2825</BeginOffset><EndOffset>2903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sormadan</Text><BeginOffset>2979</BeginOffset><EndOffset>2987</EndOffset></Span></Conn>
    <Arg1><Span><Text>alabileceği anlamına geliyor</Text><BeginOffset>2988</BeginOffset><EndOffset>3016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık kendi ilacını kimseye sormadan</Text><BeginOffset>2951</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>3000</BeginOffset><EndOffset>3016</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak yemekhanedeki son denememizde okuma hataları yüzde on sekizden yüzde üçe düştü</Text><BeginOffset>2819</BeginOffset><EndOffset>2903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her salı masama oturan insanların çoğunun artık kendi ilacını kimseye sormadan alabileceği anlamına geliyor</Text><BeginOffset>2905</BeginOffset><EndOffset>3016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3018</BeginOffset><EndOffset>3020</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, her salı masama oturan insanların çoğunun artık kendi ilacını kimseye sormadan alabileceği anlamına geliyor</Text><BeginOffset>2905</BeginOffset><EndOffset>3016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu harfler sadece yaşlıların işine yaramıyor, gece nöbetindeki hemşirelere de yardım ediyor</Text><BeginOffset>3021</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>3032</BeginOffset><EndOffset>3038</EndOffset></Span><Span><Text>de</Text><BeginOffset>3096</BeginOffset><EndOffset>3098</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu harfler</Text><BeginOffset>3018</BeginOffset><EndOffset>3031</EndOffset></Span><Span><Text>yaşlıların işine yaramıyor</Text><BeginOffset>3039</BeginOffset><EndOffset>3065</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece nöbetindeki hemşirelere</Text><BeginOffset>3067</BeginOffset><EndOffset>3095</EndOffset></Span><Span><Text>yardım ediyor</Text><BeginOffset>3099</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3114</BeginOffset><EndOffset>3121</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu harfler sadece yaşlıların işine yaramıyor, gece nöbetindeki hemşirelere de yardım ediyor</Text><BeginOffset>3018</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepimiz günün bir saatinde doksan yaşındayız</Text><BeginOffset>3122</BeginOffset><EndOffset>3166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Aslında hepimiz günün bir saatinde doksan yaşındayız</Text><BeginOffset>3114</BeginOffset><EndOffset>3166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabahın üçünde, karanlık bir banyoda, ağlayan bir bebekle şurup şişesini okumaya çalışan herkes ne demek istediğimi bilir</Text><BeginOffset>3168</BeginOffset><EndOffset>3289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabahın üçünde, karanlık bir banyoda, ağlayan bir bebekle şurup şişesini okumaya çalışan herkes ne demek istediğimi bilir</Text><BeginOffset>3168</BeginOffset><EndOffset>3289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazı tipini geçen yıl ücretsiz olarak yayımladık</Text><BeginOffset>3291</BeginOffset><EndOffset>3339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yazı tipini geçen yıl ücretsiz olarak yayımladık</Text><BeginOffset>3291</BeginOffset><EndOffset>3339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adını Edith koyduk</Text><BeginOffset>3341</BeginOffset><EndOffset>3359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adını Edith koyduk</Text><BeginOffset>3341</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğim kadarıyla şu anda altı ülkedeki hastanelerde, iki otobüs şirketinde ve nedense bir pizzacının menüsünde kullanılıyor</Text><BeginOffset>3361</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bildiğim kadarıyla şu anda altı ülkedeki hastanelerde, iki otobüs şirketinde ve nedense bir pizzacının menüsünde kullanılıyor</Text><BeginOffset>3361</BeginOffset><EndOffset>3486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir ödül kazanmadı</Text><BeginOffset>3488</BeginOffset><EndOffset>3509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbir ödül kazanmadı</Text><BeginOffset>3488</BeginOffset><EndOffset>3509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babama yeni kutusunu götürdüğüm gün heyecandan ellerim titriyordu</Text><BeginOffset>3511</BeginOffset><EndOffset>3576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Babama yeni kutusunu götürdüğüm gün heyecandan ellerim titriyordu</Text><BeginOffset>3511</BeginOffset><EndOffset>3576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Etikete şöyle bir baktı, hapını yuttu ve maçı izlemeye devam etti</Text><BeginOffset>3578</BeginOffset><EndOffset>3643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Etikete şöyle bir baktı</Text><BeginOffset>3578</BeginOffset><EndOffset>3601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hapını yuttu</Text><BeginOffset>3603</BeginOffset><EndOffset>3615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3616</BeginOffset><EndOffset>3618</EndOffset></Span></Conn>
    <Arg1><Span><Text>hapını yuttu</Text><BeginOffset>3603</BeginOffset><EndOffset>3615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maçı izlemeye devam etti</Text><BeginOffset>3619</BeginOffset><EndOffset>3643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Etikete şöyle bir baktı, hapını yuttu ve maçı izlemeye devam etti</Text><BeginOffset>3578</BeginOffset><EndOffset>3643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Harfleri fark etmemişti bile</Text><BeginOffset>3645</BeginOffset><EndOffset>3673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Harfleri fark etmemişti bile</Text><BeginOffset>3645</BeginOffset><EndOffset>3673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana sorarsanız, bir tasarımcı bundan daha büyük bir iltifat alamaz</Text><BeginOffset>3675</BeginOffset><EndOffset>3742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>sorarsanız</Text><BeginOffset>3680</BeginOffset><EndOffset>3690</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tasarımcı bundan daha büyük bir iltifat alamaz</Text><BeginOffset>3692</BeginOffset><EndOffset>3742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana sorarsanız</Text><BeginOffset>3675</BeginOffset><EndOffset>3690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana sorarsanız, bir tasarımcı bundan daha büyük bir iltifat alamaz</Text><BeginOffset>3675</BeginOffset><EndOffset>3742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkür ederim</Text><BeginOffset>3744</BeginOffset><EndOffset>3763</EndOffset></Span></Arg2>
  </Relation>
</Document>
