<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl yedi yaşındaki oğlum bana fotoğraflarımızın nerede durduğunu sordu</Text><BeginOffset>26</BeginOffset><EndOffset>102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben "bulutta" dedim</Text><BeginOffset>104</BeginOffset><EndOffset>123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>124</BeginOffset><EndOffset>126</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben "bulutta" dedim</Text><BeginOffset>104</BeginOffset><EndOffset>123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o pencereye gidip gökyüzüne baktı</Text><BeginOffset>127</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>139</BeginOffset><EndOffset>144</EndOffset></Span></Conn>
    <Arg1><Span><Text>gökyüzüne baktı</Text><BeginOffset>145</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve o pencereye gidip</Text><BeginOffset>124</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve o pencereye gidip gökyüzüne baktı</Text><BeginOffset>124</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buna güldüm, ama o gece kendi cevabımın onunkinden daha iyi olmadığını fark ettim</Text><BeginOffset>162</BeginOffset><EndOffset>243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>175</BeginOffset><EndOffset>178</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buna güldüm</Text><BeginOffset>162</BeginOffset><EndOffset>173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o gece kendi cevabımın onunkinden daha iyi olmadığını fark ettim</Text><BeginOffset>179</BeginOffset><EndOffset>243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Buna güldüm, ama o gece kendi cevabımın onunkinden daha iyi olmadığını fark ettim</Text><BeginOffset>162</BeginOffset><EndOffset>243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir şehir plancısıyım</Text><BeginOffset>245</BeginOffset><EndOffset>270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben bir şehir plancısıyım</Text><BeginOffset>245</BeginOffset><EndOffset>270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu şehirdeki her su borusunun, her kanalizasyon hattının ve her trafonun nerede olduğunu size ezbere söyleyebilirim</Text><BeginOffset>272</BeginOffset><EndOffset>387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>389</BeginOffset><EndOffset>394</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu şehirdeki her su borusunun, her kanalizasyon hattının ve her trafonun nerede olduğunu size ezbere söyleyebilirim</Text><BeginOffset>272</BeginOffset><EndOffset>387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>günde on saat kullandığım şeyin hangi sokaktan geçtiği hakkında en ufak bir fikrim yoktu</Text><BeginOffset>395</BeginOffset><EndOffset>483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>485</BeginOffset><EndOffset>494</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat günde on saat kullandığım şeyin hangi sokaktan geçtiği hakkında en ufak bir fikrim yoktu</Text><BeginOffset>389</BeginOffset><EndOffset>483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evimin duvarından çıkan kabloyu takip etmeye karar verdim</Text><BeginOffset>495</BeginOffset><EndOffset>552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden evimin duvarından çıkan kabloyu takip etmeye karar verdim</Text><BeginOffset>485</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, ilk durağım: köşedeki, üzerinde bir konser afişi olan gri dolap</Text><BeginOffset>554</BeginOffset><EndOffset>621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, ilk durağım: köşedeki, üzerinde bir konser afişi olan gri dolap</Text><BeginOffset>554</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun önünden on bir yıl boyunca her sabah geçmiş ve onu bir kez bile görmemiştim</Text><BeginOffset>623</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>672</BeginOffset><EndOffset>674</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun önünden on bir yıl boyunca her sabah geçmiş</Text><BeginOffset>623</BeginOffset><EndOffset>671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu bir kez bile görmemiştim</Text><BeginOffset>675</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onun önünden on bir yıl boyunca her sabah geçmiş ve onu bir kez bile görmemiştim</Text><BeginOffset>623</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kablo oradan kaldırımın altına iniyor, eski tramvay hattı boyunca dört kilometre gidiyor ve bu binaya giriyor</Text><BeginOffset>705</BeginOffset><EndOffset>814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kablo oradan kaldırımın altına iniyor</Text><BeginOffset>705</BeginOffset><EndOffset>742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eski tramvay hattı boyunca dört kilometre gidiyor</Text><BeginOffset>744</BeginOffset><EndOffset>793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>794</BeginOffset><EndOffset>796</EndOffset></Span></Conn>
    <Arg1><Span><Text>eski tramvay hattı boyunca dört kilometre gidiyor</Text><BeginOffset>744</BeginOffset><EndOffset>793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu binaya giriyor</Text><BeginOffset>797</BeginOffset><EndOffset>814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bu binaya giriyor</Text><BeginOffset>794</BeginOffset><EndOffset>814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binanın penceresi yok, tabelası yok, kapı zili yok</Text><BeginOffset>816</BeginOffset><EndOffset>866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Binanın penceresi yok, tabelası yok, kapı zili yok</Text><BeginOffset>816</BeginOffset><EndOffset>866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ülkenin internet trafiğinin yaklaşık üçte ikisi bu eski tütün deposunun ikinci katından geçiyor</Text><BeginOffset>868</BeginOffset><EndOffset>963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ülkenin internet trafiğinin yaklaşık üçte ikisi bu eski tütün deposunun ikinci katından geçiyor</Text><BeginOffset>868</BeginOffset><EndOffset>963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bir tütün deposu</Text><BeginOffset>965</BeginOffset><EndOffset>987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>965</BeginOffset><EndOffset>970</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap, yüz elli yıl önce telgraf şirketinin ofisini limanın yanına kurmuş olması</Text><BeginOffset>989</BeginOffset><EndOffset>1069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bir tütün deposu</Text><BeginOffset>965</BeginOffset><EndOffset>987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Cevap, yüz elli yıl önce telgraf şirketinin ofisini limanın yanına kurmuş olması</Text><BeginOffset>989</BeginOffset><EndOffset>1069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefon hatları telgrafın açtığı kanalları kullandı, fiber de telefonun kanallarını kullandı</Text><BeginOffset>1071</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1130</BeginOffset><EndOffset>1132</EndOffset></Span></Conn>
    <Arg1><Span><Text>Telefon hatları telgrafın açtığı kanalları kullandı</Text><BeginOffset>1071</BeginOffset><EndOffset>1122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiber</Text><BeginOffset>1124</BeginOffset><EndOffset>1129</EndOffset></Span><Span><Text>telefonun kanallarını kullandı</Text><BeginOffset>1133</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Telefon hatları telgrafın açtığı kanalları kullandı, fiber de telefonun kanallarını kullandı</Text><BeginOffset>1071</BeginOffset><EndOffset>1163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir çukur kazmak korkunç derecede pahalıdır</Text><BeginOffset>1165</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yeni bir çukur kazmak korkunç derecede pahalıdır</Text><BeginOffset>1165</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pahalı olduğu için de her yeni teknoloji bir öncekinin ayak izlerinden yürür</Text><BeginOffset>1215</BeginOffset><EndOffset>1291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için de</Text><BeginOffset>1229</BeginOffset><EndOffset>1236</EndOffset></Span></Conn>
    <Arg1><Span><Text>her yeni teknoloji bir öncekinin ayak izlerinden yürür</Text><BeginOffset>1237</BeginOffset><EndOffset>1291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pahalı olduğu</Text><BeginOffset>1215</BeginOffset><EndOffset>1228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>1393</BeginOffset><EndOffset>1409</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pahalı olduğu için de her yeni teknoloji bir öncekinin ayak izlerinden yürür</Text><BeginOffset>1215</BeginOffset><EndOffset>1291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bugün izlediğiniz kedi videosunun rotasının, favorili bir adam tarafından at sırtında çizildiği anlamına geliyor</Text><BeginOffset>1293</BeginOffset><EndOffset>1409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bugün izlediğiniz kedi videosunun rotasının, favorili bir adam tarafından at sırtında çizildiği anlamına geliyor</Text><BeginOffset>1293</BeginOffset><EndOffset>1409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sevimli bir tarih dersi olabilirdi, ancak karanlık bir tarafı var</Text><BeginOffset>1424</BeginOffset><EndOffset>1492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>1463</BeginOffset><EndOffset>1468</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sevimli bir tarih dersi olabilirdi</Text><BeginOffset>1424</BeginOffset><EndOffset>1461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karanlık bir tarafı var</Text><BeginOffset>1469</BeginOffset><EndOffset>1492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ancak karanlık bir tarafı var</Text><BeginOffset>1463</BeginOffset><EndOffset>1492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size iki harita göstereyim</Text><BeginOffset>1494</BeginOffset><EndOffset>1520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size iki harita göstereyim</Text><BeginOffset>1494</BeginOffset><EndOffset>1520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soldaki, 1920'lerde hangi mahallelerin telefona sahip olduğunu gösteriyor. Sağdaki ise bugün hangi mahallelerin hızlı bir bağlantıya sahip olduğunu</Text><BeginOffset>1522</BeginOffset><EndOffset>1669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1605</BeginOffset><EndOffset>1608</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soldaki, 1920'lerde hangi mahallelerin telefona sahip olduğunu gösteriyor</Text><BeginOffset>1522</BeginOffset><EndOffset>1595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağdaki</Text><BeginOffset>1597</BeginOffset><EndOffset>1604</EndOffset></Span><Span><Text>bugün hangi mahallelerin hızlı bir bağlantıya sahip olduğunu</Text><BeginOffset>1609</BeginOffset><EndOffset>1669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Soldaki, 1920'lerde hangi mahallelerin telefona sahip olduğunu gösteriyor. Sağdaki ise bugün hangi mahallelerin hızlı bir bağlantıya sahip olduğunu</Text><BeginOffset>1522</BeginOffset><EndOffset>1669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları üst üste koyduğunuzda neredeyse mükemmel bir şekilde örtüşüyorlar</Text><BeginOffset>1671</BeginOffset><EndOffset>1743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>koyduğunuzda</Text><BeginOffset>1687</BeginOffset><EndOffset>1699</EndOffset></Span></Conn>
    <Arg1><Span><Text>neredeyse mükemmel bir şekilde örtüşüyorlar</Text><BeginOffset>1700</BeginOffset><EndOffset>1743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları üst üste koyduğunuzda</Text><BeginOffset>1671</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>neredeyse mükemmel bir şekilde örtüşüyorlar</Text><BeginOffset>1700</BeginOffset><EndOffset>1743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nehrin doğusu o zaman da beyaz bir boşluktu, bugün de beyaz bir boşluk</Text><BeginOffset>1745</BeginOffset><EndOffset>1815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1767</BeginOffset><EndOffset>1769</EndOffset></Span><Span><Text>de</Text><BeginOffset>1796</BeginOffset><EndOffset>1798</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nehrin doğusu o zaman</Text><BeginOffset>1745</BeginOffset><EndOffset>1766</EndOffset></Span><Span><Text>beyaz bir boşluktu</Text><BeginOffset>1770</BeginOffset><EndOffset>1788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün</Text><BeginOffset>1790</BeginOffset><EndOffset>1795</EndOffset></Span><Span><Text>beyaz bir boşluk</Text><BeginOffset>1799</BeginOffset><EndOffset>1815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Nehrin doğusu o zaman da beyaz bir boşluktu, bugün de beyaz bir boşluk</Text><BeginOffset>1745</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada yüz kırk bin insan yaşıyor ve onlar onda bir hız için benimle aynı faturayı ödüyorlar</Text><BeginOffset>1817</BeginOffset><EndOffset>1908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1850</BeginOffset><EndOffset>1852</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada yüz kırk bin insan yaşıyor</Text><BeginOffset>1817</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar onda bir hız için benimle aynı faturayı ödüyorlar</Text><BeginOffset>1853</BeginOffset><EndOffset>1908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orada yüz kırk bin insan yaşıyor ve onlar onda bir hız için benimle aynı faturayı ödüyorlar</Text><BeginOffset>1817</BeginOffset><EndOffset>1908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun günlük hayatta neye benzediğini görmek için akşam dokuzda o mahallenin kütüphanesine gitmeniz yeterli</Text><BeginOffset>1910</BeginOffset><EndOffset>2017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1955</BeginOffset><EndOffset>1959</EndOffset></Span></Conn>
    <Arg1><Span><Text>akşam dokuzda o mahallenin kütüphanesine gitmeniz yeterli</Text><BeginOffset>1960</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun günlük hayatta neye benzediğini görmek</Text><BeginOffset>1910</BeginOffset><EndOffset>1954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun günlük hayatta neye benzediğini görmek için akşam dokuzda o mahallenin kütüphanesine gitmeniz yeterli</Text><BeginOffset>1910</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bina kapalı, ama merdivenler, duvarların arasından sızan sinyalle ödevlerini yapan ya da iş başvurusu dolduran insanlarla dolu</Text><BeginOffset>2019</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2032</BeginOffset><EndOffset>2035</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bina kapalı</Text><BeginOffset>2019</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>merdivenler, duvarların arasından sızan sinyalle ödevlerini yapan ya da iş başvurusu dolduran insanlarla dolu</Text><BeginOffset>2036</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>2102</BeginOffset><EndOffset>2107</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama merdivenler, duvarların arasından sızan sinyalle ödevlerini yapan</Text><BeginOffset>2032</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iş başvurusu dolduran insanlarla dolu</Text><BeginOffset>2108</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ama merdivenler, duvarların arasından sızan sinyalle ödevlerini yapan ya da iş başvurusu dolduran insanlarla dolu</Text><BeginOffset>2032</BeginOffset><EndOffset>2145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada, şubat ayında, parmaksız eldivenlerle üniversite başvurusunu yazan on yedi yaşında bir kızla tanıştım</Text><BeginOffset>2147</BeginOffset><EndOffset>2254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>2256</BeginOffset><EndOffset>2271</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada, şubat ayında, parmaksız eldivenlerle üniversite başvurusunu yazan on yedi yaşında bir kızla tanıştım</Text><BeginOffset>2147</BeginOffset><EndOffset>2254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalp cihazının verilerini doktoruna göndermek için haftada iki kez otobüse binen yaşlı bir adamdı</Text><BeginOffset>2273</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2319</BeginOffset><EndOffset>2323</EndOffset></Span></Conn>
    <Arg1><Span><Text>haftada iki kez otobüse binen yaşlı bir adamdı</Text><BeginOffset>2324</BeginOffset><EndOffset>2370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalp cihazının verilerini doktoruna göndermek</Text><BeginOffset>2273</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orada, şubat ayında, parmaksız eldivenlerle üniversite başvurusunu yazan on yedi yaşında bir kızla tanıştım. Diğer bir örnek, kalp cihazının verilerini doktoruna göndermek için haftada iki kez otobüse binen yaşlı bir adamdı</Text><BeginOffset>2147</BeginOffset><EndOffset>2370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bu su olsaydı, buna bir skandal derdik</Text><BeginOffset>2372</BeginOffset><EndOffset>2415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydı</Text><BeginOffset>2383</BeginOffset><EndOffset>2390</EndOffset></Span></Conn>
    <Arg1><Span><Text>buna bir skandal derdik</Text><BeginOffset>2392</BeginOffset><EndOffset>2415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bu su olsaydı</Text><BeginOffset>2372</BeginOffset><EndOffset>2390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer bu su olsaydı, buna bir skandal derdik</Text><BeginOffset>2372</BeginOffset><EndOffset>2415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu konuyu şirketlerle konuştum ve onların kötü insanlar olmadığını söylemeliyim</Text><BeginOffset>2417</BeginOffset><EndOffset>2496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2448</BeginOffset><EndOffset>2450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu konuyu şirketlerle konuştum</Text><BeginOffset>2417</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların kötü insanlar olmadığını söylemeliyim</Text><BeginOffset>2451</BeginOffset><EndOffset>2496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu konuyu şirketlerle konuştum ve onların kötü insanlar olmadığını söylemeliyim</Text><BeginOffset>2417</BeginOffset><EndOffset>2496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana gösterdikleri tabloda her sokak için beklenen abone sayısı, ortalama gelir ve yatırımın kaç yılda geri döneceği yazıyordu</Text><BeginOffset>2498</BeginOffset><EndOffset>2624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bana gösterdikleri tabloda her sokak için beklenen abone sayısı, ortalama gelir ve yatırımın kaç yılda geri döneceği yazıyordu</Text><BeginOffset>2498</BeginOffset><EndOffset>2624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim tarafımızda bu sayı dört, nehrin öbür tarafında yirmi altıydı</Text><BeginOffset>2626</BeginOffset><EndOffset>2693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bizim tarafımızda bu sayı dört, nehrin öbür tarafında yirmi altıydı</Text><BeginOffset>2626</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir yönetim kurulu yirmi altı yıl beklemez</Text><BeginOffset>2695</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2742</BeginOffset><EndOffset>2745</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir yönetim kurulu yirmi altı yıl beklemez</Text><BeginOffset>2695</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şehirler bekleyebilir</Text><BeginOffset>2746</BeginOffset><EndOffset>2767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama şehirler bekleyebilir</Text><BeginOffset>2742</BeginOffset><EndOffset>2767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz hâlâ büyük büyükannelerimizin vergileriyle yapılmış kanalizasyonları kullanıyoruz</Text><BeginOffset>2769</BeginOffset><EndOffset>2854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama şehirler bekleyebilir; biz hâlâ büyük büyükannelerimizin vergileriyle yapılmış kanalizasyonları kullanıyoruz</Text><BeginOffset>2742</BeginOffset><EndOffset>2854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim bulduğumuz çözüm hiç de gösterişli değil</Text><BeginOffset>2856</BeginOffset><EndOffset>2902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim bulduğumuz çözüm hiç de gösterişli değil</Text><BeginOffset>2856</BeginOffset><EndOffset>2902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fiber hattının maliyetinin yüzde sekseni kablonun kendisi değil, kazıdır. Ve belediye zaten her gün, su, gaz ve kaldırım tamiri için bir yerleri kazıyor. Biz de tek cümlelik bir yönetmelik yazdık: bir sokağı açan herkes, onu kapatmadan hemen önce içine boş bir plastik boru bırakmak zorunda</Text><BeginOffset>2904</BeginOffset><EndOffset>3198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2982</BeginOffset><EndOffset>2984</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir fiber hattının maliyetinin yüzde sekseni kablonun kendisi değil, kazıdır</Text><BeginOffset>2904</BeginOffset><EndOffset>2980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belediye zaten her gün, su, gaz ve kaldırım tamiri için bir yerleri kazıyor</Text><BeginOffset>2985</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3066</BeginOffset><EndOffset>3068</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir fiber hattının maliyetinin yüzde sekseni kablonun kendisi değil, kazıdır. Ve belediye zaten her gün, su, gaz ve kaldırım tamiri için bir yerleri kazıyor</Text><BeginOffset>2904</BeginOffset><EndOffset>3060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>3062</BeginOffset><EndOffset>3065</EndOffset></Span><Span><Text>tek cümlelik bir yönetmelik yazdık</Text><BeginOffset>3069</BeginOffset><EndOffset>3103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz de tek cümlelik bir yönetmelik yazdık</Text><BeginOffset>3062</BeginOffset><EndOffset>3103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sokağı açan herkes, onu kapatmadan hemen önce içine boş bir plastik boru bırakmak zorunda</Text><BeginOffset>3105</BeginOffset><EndOffset>3198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>hemen önce</Text><BeginOffset>3144</BeginOffset><EndOffset>3154</EndOffset></Span></Conn>
    <Arg1><Span><Text>içine boş bir plastik boru bırakmak zorunda</Text><BeginOffset>3155</BeginOffset><EndOffset>3198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kapatmadan</Text><BeginOffset>3129</BeginOffset><EndOffset>3143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir sokağı açan herkes, onu kapatmadan hemen önce içine boş bir plastik boru bırakmak zorunda</Text><BeginOffset>3105</BeginOffset><EndOffset>3198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte o boru</Text><BeginOffset>3200</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte o boru</Text><BeginOffset>3200</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Turuncu, bileğim kalınlığında ve metresi bir sandviçten daha ucuz</Text><BeginOffset>3213</BeginOffset><EndOffset>3278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Turuncu, bileğim kalınlığında ve metresi bir sandviçten daha ucuz</Text><BeginOffset>3213</BeginOffset><EndOffset>3278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehir bu boruların sahibi olarak kalıyor ve onları isteyen her şirkete aynı fiyattan kiralıyor</Text><BeginOffset>3280</BeginOffset><EndOffset>3374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3321</BeginOffset><EndOffset>3323</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehir bu boruların sahibi olarak kalıyor</Text><BeginOffset>3280</BeginOffset><EndOffset>3320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları isteyen her şirkete aynı fiyattan kiralıyor</Text><BeginOffset>3324</BeginOffset><EndOffset>3374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>3376</BeginOffset><EndOffset>3388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de tek cümlelik bir yönetmelik yazdık: bir sokağı açan herkes, onu kapatmadan hemen önce içine boş bir plastik boru bırakmak zorunda. İşte o boru. Turuncu, bileğim kalınlığında ve metresi bir sandviçten daha ucuz. Şehir bu boruların sahibi olarak kalıyor ve onları isteyen her şirkete aynı fiyattan kiralıyor</Text><BeginOffset>3062</BeginOffset><EndOffset>3374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yılda nehrin doğusuna yüz on kilometre boru döşendi</Text><BeginOffset>3390</BeginOffset><EndOffset>3444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak, üç yılda nehrin doğusuna yüz on kilometre boru döşendi</Text><BeginOffset>3376</BeginOffset><EndOffset>3444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden orada tek bir sağlayıcı vardı</Text><BeginOffset>3446</BeginOffset><EndOffset>3483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3485</BeginOffset><EndOffset>3490</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden orada tek bir sağlayıcı vardı</Text><BeginOffset>3446</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş tane var ve fiyatlar neredeyse yarıya indi</Text><BeginOffset>3491</BeginOffset><EndOffset>3537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3504</BeginOffset><EndOffset>3506</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi beş tane var</Text><BeginOffset>3485</BeginOffset><EndOffset>3503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiyatlar neredeyse yarıya indi</Text><BeginOffset>3507</BeginOffset><EndOffset>3537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Şimdi beş tane var ve fiyatlar neredeyse yarıya indi</Text><BeginOffset>3485</BeginOffset><EndOffset>3537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay bir akşam kütüphanenin önünden geçerken merdivenlerin bomboş olduğunu gördüm</Text><BeginOffset>3539</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>3579</BeginOffset><EndOffset>3587</EndOffset></Span></Conn>
    <Arg1><Span><Text>merdivenlerin bomboş olduğunu gördüm</Text><BeginOffset>3588</BeginOffset><EndOffset>3624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay bir akşam kütüphanenin önünden geçerken</Text><BeginOffset>3539</BeginOffset><EndOffset>3587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen ay bir akşam kütüphanenin önünden geçerken merdivenlerin bomboş olduğunu gördüm</Text><BeginOffset>3539</BeginOffset><EndOffset>3624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir plancının boş bir kamusal alana sevindiği pek sık olmaz</Text><BeginOffset>3626</BeginOffset><EndOffset>3685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir plancının boş bir kamusal alana sevindiği pek sık olmaz</Text><BeginOffset>3626</BeginOffset><EndOffset>3685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şeye bulut dediğimiz zaman, onu hava durumu gibi, kimsenin sorumlu olmadığı bir şey olarak düşünmeye başlıyoruz</Text><BeginOffset>3687</BeginOffset><EndOffset>3802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3712</BeginOffset><EndOffset>3717</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu hava durumu gibi, kimsenin sorumlu olmadığı bir şey olarak düşünmeye başlıyoruz</Text><BeginOffset>3719</BeginOffset><EndOffset>3802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şeye bulut dediğimiz</Text><BeginOffset>3687</BeginOffset><EndOffset>3711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3804</BeginOffset><EndOffset>3807</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şeye bulut dediğimiz zaman, onu hava durumu gibi, kimsenin sorumlu olmadığı bir şey olarak düşünmeye başlıyoruz</Text><BeginOffset>3687</BeginOffset><EndOffset>3802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>internet camdan, betondan ve belediye meclisi kararlarından yapılmıştır</Text><BeginOffset>3808</BeginOffset><EndOffset>3879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ama internet camdan, betondan ve belediye meclisi kararlarından yapılmıştır</Text><BeginOffset>3804</BeginOffset><EndOffset>3879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun bir adresi var</Text><BeginOffset>3881</BeginOffset><EndOffset>3900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3902</BeginOffset><EndOffset>3904</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun bir adresi var</Text><BeginOffset>3881</BeginOffset><EndOffset>3900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adresi olan bir şeyin kapısını çalabilirsiniz</Text><BeginOffset>3905</BeginOffset><EndOffset>3950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve adresi olan bir şeyin kapısını çalabilirsiniz</Text><BeginOffset>3902</BeginOffset><EndOffset>3950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3952</BeginOffset><EndOffset>3963</EndOffset></Span></Arg2>
  </Relation>
</Document>
