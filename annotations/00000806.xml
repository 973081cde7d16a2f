<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç yıl önce yeni bir ev arkadaşı edindim</Text><BeginOffset>18</BeginOffset><EndOffset>58</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Nuri ve seksen dört yaşında</Text><BeginOffset>60</BeginOffset><EndOffset>91</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>69</BeginOffset><EndOffset>71</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adı Nuri</Text><BeginOffset>60</BeginOffset><EndOffset>68</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seksen dört yaşında</Text><BeginOffset>72</BeginOffset><EndOffset>91</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adı Nuri ve seksen dört yaşında</Text><BeginOffset>60</BeginOffset><EndOffset>91</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Televizyonu çok yüksek sesle izliyor, bulaşık makinesine güvenmiyor ve nereye gittiğimi soruyor, ben her kapıdan çıkarken</Text><BeginOffset>93</BeginOffset><EndOffset>214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Televizyonu çok yüksek sesle izliyor</Text><BeginOffset>93</BeginOffset><EndOffset>129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulaşık makinesine güvenmiyor</Text><BeginOffset>131</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>161</BeginOffset><EndOffset>163</EndOffset></Span></Conn>
    <Arg1><Span><Text>bulaşık makinesine güvenmiyor</Text><BeginOffset>131</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nereye gittiğimi soruyor, ben her kapıdan çıkarken</Text><BeginOffset>164</BeginOffset><EndOffset>214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkarken</Text><BeginOffset>206</BeginOffset><EndOffset>214</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve nereye gittiğimi soruyor</Text><BeginOffset>161</BeginOffset><EndOffset>188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben her kapıdan çıkarken</Text><BeginOffset>190</BeginOffset><EndOffset>214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Televizyonu çok yüksek sesle izliyor, bulaşık makinesine güvenmiyor ve nereye gittiğimi soruyor, ben her kapıdan çıkarken</Text><BeginOffset>93</BeginOffset><EndOffset>214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, kendisi babam ve şu anda üçüncü sırada oturuyor</Text><BeginOffset>216</BeginOffset><EndOffset>269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>236</BeginOffset><EndOffset>238</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendisi babam</Text><BeginOffset>222</BeginOffset><EndOffset>235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda üçüncü sırada oturuyor</Text><BeginOffset>239</BeginOffset><EndOffset>269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>kendisi babam ve şu anda üçüncü sırada oturuyor</Text><BeginOffset>222</BeginOffset><EndOffset>269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen dönüp bakmayın, çünkü bu çok hoşuna gider</Text><BeginOffset>271</BeginOffset><EndOffset>319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>278</BeginOffset><EndOffset>283</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakmayın</Text><BeginOffset>284</BeginOffset><EndOffset>292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen dönüp</Text><BeginOffset>271</BeginOffset><EndOffset>283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>294</BeginOffset><EndOffset>299</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lütfen dönüp bakmayın</Text><BeginOffset>271</BeginOffset><EndOffset>292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu çok hoşuna gider</Text><BeginOffset>300</BeginOffset><EndOffset>319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lütfen dönüp bakmayın, çünkü bu çok hoşuna gider</Text><BeginOffset>271</BeginOffset><EndOffset>319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam yanıma taşındı, banyoda düşüp kalçasını kırınca</Text><BeginOffset>321</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>düşüp</Text><BeginOffset>351</BeginOffset><EndOffset>356</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalçasını kırınca</Text><BeginOffset>357</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>banyoda düşüp</Text><BeginOffset>343</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kırınca</Text><BeginOffset>367</BeginOffset><EndOffset>374</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam yanıma taşındı</Text><BeginOffset>321</BeginOffset><EndOffset>341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>banyoda düşüp kalçasını kırınca</Text><BeginOffset>343</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Babam yanıma taşındı, banyoda düşüp kalçasını kırınca</Text><BeginOffset>321</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir proje yöneticisiyim ve her şeyin bir tabloyla çözülebileceğine inanırım</Text><BeginOffset>376</BeginOffset><EndOffset>455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>404</BeginOffset><EndOffset>406</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir proje yöneticisiyim</Text><BeginOffset>376</BeginOffset><EndOffset>403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyin bir tabloyla çözülebileceğine inanırım</Text><BeginOffset>407</BeginOffset><EndOffset>455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>457</BeginOffset><EndOffset>466</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir proje yöneticisiyim ve her şeyin bir tabloyla çözülebileceğine inanırım</Text><BeginOffset>376</BeginOffset><EndOffset>455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu da bir proje gibi ele aldım</Text><BeginOffset>467</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden onu da bir proje gibi ele aldım</Text><BeginOffset>457</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halıları ve sehpaları kaldırdım, ilaçlar için renkli bir takip çizelgesi hazırladım</Text><BeginOffset>500</BeginOffset><EndOffset>583</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Halıları ve sehpaları kaldırdım</Text><BeginOffset>500</BeginOffset><EndOffset>531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilaçlar için renkli bir takip çizelgesi hazırladım</Text><BeginOffset>533</BeginOffset><EndOffset>583</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Halıları ve sehpaları kaldırdım, ilaçlar için renkli bir takip çizelgesi hazırladım</Text><BeginOffset>500</BeginOffset><EndOffset>583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mutfağa yepyeni bir tertip getirdim</Text><BeginOffset>585</BeginOffset><EndOffset>620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Mutfağa yepyeni bir tertip getirdim</Text><BeginOffset>585</BeginOffset><EndOffset>620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabahları çayını ben koyuyor, gömleğini ben ilikliyordum, yorulmasın diye</Text><BeginOffset>622</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sabahları çayını ben koyuyor</Text><BeginOffset>622</BeginOffset><EndOffset>650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gömleğini ben ilikliyordum</Text><BeginOffset>652</BeginOffset><EndOffset>678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>691</BeginOffset><EndOffset>695</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sabahları çayını ben koyuyor, gömleğini ben ilikliyordum</Text><BeginOffset>622</BeginOffset><EndOffset>678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yorulmasın</Text><BeginOffset>680</BeginOffset><EndOffset>690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Sabahları çayını ben koyuyor, gömleğini ben ilikliyordum, yorulmasın diye</Text><BeginOffset>622</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sık kurduğum cümle şuydu: "Sen otur ve keyfine bak</Text><BeginOffset>697</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>736</BeginOffset><EndOffset>738</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sen otur</Text><BeginOffset>727</BeginOffset><EndOffset>735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>keyfine bak</Text><BeginOffset>739</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>En sık kurduğum cümle şuydu: "Sen otur ve keyfine bak</Text><BeginOffset>697</BeginOffset><EndOffset>750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyanın en iyi evladı olduğumdan hiç şüphem yoktu</Text><BeginOffset>753</BeginOffset><EndOffset>803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>805</BeginOffset><EndOffset>808</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyanın en iyi evladı olduğumdan hiç şüphem yoktu</Text><BeginOffset>753</BeginOffset><EndOffset>803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babam gözümün önünde sararıp soldu</Text><BeginOffset>809</BeginOffset><EndOffset>843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sararıp</Text><BeginOffset>830</BeginOffset><EndOffset>837</EndOffset></Span></Conn>
    <Arg1><Span><Text>soldu</Text><BeginOffset>838</BeginOffset><EndOffset>843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözümün önünde sararıp</Text><BeginOffset>815</BeginOffset><EndOffset>837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ama babam gözümün önünde sararıp soldu</Text><BeginOffset>805</BeginOffset><EndOffset>843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahlilleri temiz ve kemiği beklediğimizden çabuk kaynamış</Text><BeginOffset>845</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>862</BeginOffset><EndOffset>864</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahlilleri temiz</Text><BeginOffset>845</BeginOffset><EndOffset>861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kemiği beklediğimizden çabuk kaynamış</Text><BeginOffset>865</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>904</BeginOffset><EndOffset>911</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahlilleri temiz ve kemiği beklediğimizden çabuk kaynamış</Text><BeginOffset>845</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün gün pencerenin önünde oturuyor ve tek kelime etmiyor</Text><BeginOffset>912</BeginOffset><EndOffset>970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>949</BeginOffset><EndOffset>951</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yine de bütün gün pencerenin önünde oturuyor</Text><BeginOffset>904</BeginOffset><EndOffset>948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek kelime etmiyor</Text><BeginOffset>952</BeginOffset><EndOffset>970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>972</BeginOffset><EndOffset>979</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yine de bütün gün pencerenin önünde oturuyor ve tek kelime etmiyor</Text><BeginOffset>904</BeginOffset><EndOffset>970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu, yaşlılarla çalışan ve lafını hiç esirgemeyen bir doktora götürdüm</Text><BeginOffset>980</BeginOffset><EndOffset>1050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1004</BeginOffset><EndOffset>1006</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşlılarla çalışan</Text><BeginOffset>985</BeginOffset><EndOffset>1003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lafını hiç esirgemeyen</Text><BeginOffset>1007</BeginOffset><EndOffset>1029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonunda onu, yaşlılarla çalışan ve lafını hiç esirgemeyen bir doktora götürdüm</Text><BeginOffset>972</BeginOffset><EndOffset>1050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın çizelgelerimi uzun uzun inceledi</Text><BeginOffset>1052</BeginOffset><EndOffset>1090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1092</BeginOffset><EndOffset>1097</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadın çizelgelerimi uzun uzun inceledi</Text><BeginOffset>1052</BeginOffset><EndOffset>1090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana dönüp sordu: "Bu evde babanız olmasa hangi iş aksar</Text><BeginOffset>1098</BeginOffset><EndOffset>1154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>1103</BeginOffset><EndOffset>1108</EndOffset></Span></Conn>
    <Arg1><Span><Text>sordu</Text><BeginOffset>1109</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra bana dönüp</Text><BeginOffset>1092</BeginOffset><EndOffset>1108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olmasa</Text><BeginOffset>1133</BeginOffset><EndOffset>1139</EndOffset></Span></Conn>
    <Arg1><Span><Text>hangi iş aksar</Text><BeginOffset>1140</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu evde babanız olmasa</Text><BeginOffset>1117</BeginOffset><EndOffset>1139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sonra bana dönüp sordu: "Bu evde babanız olmasa hangi iş aksar</Text><BeginOffset>1092</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Verecek cevap bulamadım</Text><BeginOffset>1157</BeginOffset><EndOffset>1180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Verecek cevap bulamadım</Text><BeginOffset>1157</BeginOffset><EndOffset>1180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi elinden almıştım, onu korumaya çalışırken</Text><BeginOffset>1182</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalışırken</Text><BeginOffset>1222</BeginOffset><EndOffset>1232</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şeyi elinden almıştım</Text><BeginOffset>1182</BeginOffset><EndOffset>1207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu korumaya çalışırken</Text><BeginOffset>1209</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her şeyi elinden almıştım, onu korumaya çalışırken</Text><BeginOffset>1182</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şunu bilmeniz lazım</Text><BeginOffset>1234</BeginOffset><EndOffset>1253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şunu bilmeniz lazım</Text><BeginOffset>1234</BeginOffset><EndOffset>1253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam emekli bir makinist ve otuz beş yıl boyunca her gün yüzlerce insanı evine ulaştırmış</Text><BeginOffset>1255</BeginOffset><EndOffset>1345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1281</BeginOffset><EndOffset>1283</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam emekli bir makinist</Text><BeginOffset>1255</BeginOffset><EndOffset>1280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz beş yıl boyunca her gün yüzlerce insanı evine ulaştırmış</Text><BeginOffset>1284</BeginOffset><EndOffset>1345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Babam emekli bir makinist ve otuz beş yıl boyunca her gün yüzlerce insanı evine ulaştırmış</Text><BeginOffset>1255</BeginOffset><EndOffset>1345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sert ama adil bir adam olarak tanınırdı</Text><BeginOffset>1347</BeginOffset><EndOffset>1386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1394</BeginOffset><EndOffset>1397</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam emekli bir makinist ve otuz beş yıl boyunca her gün yüzlerce insanı evine ulaştırmış. Sert ama adil bir adam olarak tanınırdı</Text><BeginOffset>1255</BeginOffset><EndOffset>1386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi</Text><BeginOffset>1388</BeginOffset><EndOffset>1393</EndOffset></Span><Span><Text>kendi çaydanlığına dokunması yasaktı</Text><BeginOffset>1398</BeginOffset><EndOffset>1434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi ise kendi çaydanlığına dokunması yasaktı</Text><BeginOffset>1388</BeginOffset><EndOffset>1434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktor bana, güvende olmanın yetmediğini ve insanın birine lazım olmak istediğini anlattı</Text><BeginOffset>1436</BeginOffset><EndOffset>1525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1477</BeginOffset><EndOffset>1479</EndOffset></Span></Conn>
    <Arg1><Span><Text>güvende olmanın yetmediğini</Text><BeginOffset>1449</BeginOffset><EndOffset>1476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanın birine lazım olmak istediğini</Text><BeginOffset>1480</BeginOffset><EndOffset>1517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Doktor bana, güvende olmanın yetmediğini ve insanın birine lazım olmak istediğini anlattı</Text><BeginOffset>1436</BeginOffset><EndOffset>1525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karışmayın," dedi, "eğer yaptığı şey gerçekten tehlikeli değilse</Text><BeginOffset>1528</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>1585</BeginOffset><EndOffset>1592</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karışmayın</Text><BeginOffset>1528</BeginOffset><EndOffset>1538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer yaptığı şey gerçekten tehlikeli değilse</Text><BeginOffset>1548</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Karışmayın," dedi, "eğer yaptığı şey gerçekten tehlikeli değilse</Text><BeginOffset>1528</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yavaşsa bekleyin</Text><BeginOffset>1594</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Yavaşsa</Text><BeginOffset>1594</BeginOffset><EndOffset>1601</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekleyin</Text><BeginOffset>1602</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yavaşsa</Text><BeginOffset>1594</BeginOffset><EndOffset>1601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yavaşsa bekleyin</Text><BeginOffset>1594</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dökerse dökülsün</Text><BeginOffset>1612</BeginOffset><EndOffset>1628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Dökerse</Text><BeginOffset>1612</BeginOffset><EndOffset>1619</EndOffset></Span></Conn>
    <Arg1><Span><Text>dökülsün</Text><BeginOffset>1620</BeginOffset><EndOffset>1628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dökerse</Text><BeginOffset>1612</BeginOffset><EndOffset>1619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Karışmayın," dedi, "eğer yaptığı şey gerçekten tehlikeli değilse. Yavaşsa bekleyin. Dökerse dökülsün</Text><BeginOffset>1528</BeginOffset><EndOffset>1628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam oturup konuştuk ve bir anlaşma yaptık</Text><BeginOffset>1631</BeginOffset><EndOffset>1676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>1639</BeginOffset><EndOffset>1645</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuştuk</Text><BeginOffset>1646</BeginOffset><EndOffset>1654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam oturup</Text><BeginOffset>1631</BeginOffset><EndOffset>1645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1655</BeginOffset><EndOffset>1657</EndOffset></Span></Conn>
    <Arg1><Span><Text>O akşam oturup konuştuk</Text><BeginOffset>1631</BeginOffset><EndOffset>1654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir anlaşma yaptık</Text><BeginOffset>1658</BeginOffset><EndOffset>1676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bir anlaşma yaptık</Text><BeginOffset>1655</BeginOffset><EndOffset>1676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahvaltı artık onun işi ve benim mutfağa girmem yasak</Text><BeginOffset>1678</BeginOffset><EndOffset>1731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1702</BeginOffset><EndOffset>1704</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kahvaltı artık onun işi</Text><BeginOffset>1678</BeginOffset><EndOffset>1701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim mutfağa girmem yasak</Text><BeginOffset>1705</BeginOffset><EndOffset>1731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1771</BeginOffset><EndOffset>1773</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kahvaltı artık onun işi ve benim mutfağa girmem yasak</Text><BeginOffset>1678</BeginOffset><EndOffset>1731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Faturaları ve apartman toplantılarını</Text><BeginOffset>1733</BeginOffset><EndOffset>1770</EndOffset></Span><Span><Text>o üstlendi</Text><BeginOffset>1774</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Faturaları ve apartman toplantılarını da o üstlendi</Text><BeginOffset>1733</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava güzelse ve dizi ağrımıyorsa, fırına tek başına gidiyor</Text><BeginOffset>1786</BeginOffset><EndOffset>1850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>güzelse</Text><BeginOffset>1796</BeginOffset><EndOffset>1803</EndOffset></Span></Conn>
    <Arg1><Span><Text>fırına tek başına gidiyor</Text><BeginOffset>1825</BeginOffset><EndOffset>1850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava güzelse</Text><BeginOffset>1786</BeginOffset><EndOffset>1803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1804</BeginOffset><EndOffset>1806</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer hava güzelse</Text><BeginOffset>1786</BeginOffset><EndOffset>1803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dizi ağrımıyorsa</Text><BeginOffset>1807</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ağrımıyorsa</Text><BeginOffset>1812</BeginOffset><EndOffset>1823</EndOffset></Span></Conn>
    <Arg1><Span><Text>fırına tek başına gidiyor</Text><BeginOffset>1825</BeginOffset><EndOffset>1850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hava güzelse ve dizi ağrımıyorsa</Text><BeginOffset>1786</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eğer hava güzelse ve dizi ağrımıyorsa, fırına tek başına gidiyor</Text><BeginOffset>1786</BeginOffset><EndOffset>1850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu benim için düşündüğümden çok daha zor oldu</Text><BeginOffset>1852</BeginOffset><EndOffset>1897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu benim için düşündüğümden çok daha zor oldu</Text><BeginOffset>1852</BeginOffset><EndOffset>1897</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gün onu gizlice takip ettim, düşeceğinden korktuğum için</Text><BeginOffset>1899</BeginOffset><EndOffset>1959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1955</BeginOffset><EndOffset>1959</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk gün onu gizlice takip ettim</Text><BeginOffset>1899</BeginOffset><EndOffset>1930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşeceğinden korktuğum</Text><BeginOffset>1932</BeginOffset><EndOffset>1954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk gün onu gizlice takip ettim, düşeceğinden korktuğum için</Text><BeginOffset>1899</BeginOffset><EndOffset>1959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elli yaşında bir kadınım ve park etmiş arabaların arkasına saklanıyorum</Text><BeginOffset>1961</BeginOffset><EndOffset>2032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1986</BeginOffset><EndOffset>1988</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elli yaşında bir kadınım</Text><BeginOffset>1961</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>park etmiş arabaların arkasına saklanıyorum</Text><BeginOffset>1989</BeginOffset><EndOffset>2032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Elli yaşında bir kadınım ve park etmiş arabaların arkasına saklanıyorum</Text><BeginOffset>1961</BeginOffset><EndOffset>2032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, halimi görmeliydiniz</Text><BeginOffset>2034</BeginOffset><EndOffset>2060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani, halimi görmeliydiniz</Text><BeginOffset>2034</BeginOffset><EndOffset>2060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam dönüşte yanımdan geçerken bana bir simit uzattı ve yoluna devam etti</Text><BeginOffset>2062</BeginOffset><EndOffset>2136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>2085</BeginOffset><EndOffset>2093</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana bir simit uzattı</Text><BeginOffset>2094</BeginOffset><EndOffset>2115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dönüşte yanımdan geçerken</Text><BeginOffset>2068</BeginOffset><EndOffset>2093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2116</BeginOffset><EndOffset>2118</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana bir simit uzattı</Text><BeginOffset>2094</BeginOffset><EndOffset>2115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yoluna devam etti</Text><BeginOffset>2119</BeginOffset><EndOffset>2136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Babam dönüşte yanımdan geçerken bana bir simit uzattı ve yoluna devam etti</Text><BeginOffset>2062</BeginOffset><EndOffset>2136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hiç mi kötü bir şey olmadı</Text><BeginOffset>2138</BeginOffset><EndOffset>2169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>2147</BeginOffset><EndOffset>2149</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oldu</Text><BeginOffset>2171</BeginOffset><EndOffset>2175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hiç mi kötü bir şey olmadı</Text><BeginOffset>2138</BeginOffset><EndOffset>2169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Oldu</Text><BeginOffset>2171</BeginOffset><EndOffset>2175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki tencere yandı ve geçen kış bileğini burktu</Text><BeginOffset>2177</BeginOffset><EndOffset>2223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2195</BeginOffset><EndOffset>2197</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki tencere yandı</Text><BeginOffset>2177</BeginOffset><EndOffset>2194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen kış bileğini burktu</Text><BeginOffset>2198</BeginOffset><EndOffset>2223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>İki tencere yandı ve geçen kış bileğini burktu</Text><BeginOffset>2177</BeginOffset><EndOffset>2223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Risk gerçek ve ben onunla yaşamayı hâlâ öğreniyorum</Text><BeginOffset>2225</BeginOffset><EndOffset>2276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2237</BeginOffset><EndOffset>2239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Risk gerçek</Text><BeginOffset>2225</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onunla yaşamayı hâlâ öğreniyorum</Text><BeginOffset>2240</BeginOffset><EndOffset>2276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2278</BeginOffset><EndOffset>2281</EndOffset></Span></Conn>
    <Arg1><Span><Text>Risk gerçek ve ben onunla yaşamayı hâlâ öğreniyorum</Text><BeginOffset>2225</BeginOffset><EndOffset>2276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babam yeniden şarkı söylüyor, tıraş olurken</Text><BeginOffset>2282</BeginOffset><EndOffset>2325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olurken</Text><BeginOffset>2318</BeginOffset><EndOffset>2325</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama babam yeniden şarkı söylüyor</Text><BeginOffset>2278</BeginOffset><EndOffset>2310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tıraş olurken</Text><BeginOffset>2312</BeginOffset><EndOffset>2325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2336</BeginOffset><EndOffset>2338</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama babam yeniden şarkı söylüyor, tıraş olurken</Text><BeginOffset>2278</BeginOffset><EndOffset>2325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay</Text><BeginOffset>2327</BeginOffset><EndOffset>2335</EndOffset></Span><Span><Text>apartman yöneticisi seçildi</Text><BeginOffset>2339</BeginOffset><EndOffset>2366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>üstelik</Text><BeginOffset>2368</BeginOffset><EndOffset>2375</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen ay da apartman yöneticisi seçildi</Text><BeginOffset>2327</BeginOffset><EndOffset>2366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşısında dişli bir rakip vardı</Text><BeginOffset>2376</BeginOffset><EndOffset>2408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen ay da apartman yöneticisi seçildi, üstelik karşısında dişli bir rakip vardı</Text><BeginOffset>2327</BeginOffset><EndOffset>2408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O benim için bir baba, aynı zamanda biraz huysuz bir ortak</Text><BeginOffset>2410</BeginOffset><EndOffset>2468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O benim için bir baba, aynı zamanda biraz huysuz bir ortak</Text><BeginOffset>2410</BeginOffset><EndOffset>2468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanıyorum ki bu salondaki çoğu kişi bir gün benim yerimde olacak</Text><BeginOffset>2470</BeginOffset><EndOffset>2534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Sanıyorum ki bu salondaki çoğu kişi bir gün benim yerimde olacak</Text><BeginOffset>2470</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün geldiğinde derin bir nefes alın ve ellerinizi cebinize sokun</Text><BeginOffset>2536</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>2542</BeginOffset><EndOffset>2552</EndOffset></Span></Conn>
    <Arg1><Span><Text>derin bir nefes alın ve ellerinizi cebinize sokun</Text><BeginOffset>2553</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün geldiğinde</Text><BeginOffset>2536</BeginOffset><EndOffset>2552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2574</BeginOffset><EndOffset>2576</EndOffset></Span></Conn>
    <Arg1><Span><Text>derin bir nefes alın</Text><BeginOffset>2553</BeginOffset><EndOffset>2573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerinizi cebinize sokun</Text><BeginOffset>2577</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>O gün geldiğinde derin bir nefes alın ve ellerinizi cebinize sokun</Text><BeginOffset>2536</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan bir tarif isteyin veya bir derdinizi danışın</Text><BeginOffset>2604</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2631</BeginOffset><EndOffset>2635</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlardan bir tarif isteyin</Text><BeginOffset>2604</BeginOffset><EndOffset>2630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir derdinizi danışın</Text><BeginOffset>2636</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Onlardan bir tarif isteyin veya bir derdinizi danışın</Text><BeginOffset>2604</BeginOffset><EndOffset>2657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size verecek çok şeyleri var, eğer siz almaya razıysanız</Text><BeginOffset>2659</BeginOffset><EndOffset>2715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>razıysanız</Text><BeginOffset>2705</BeginOffset><EndOffset>2715</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size verecek çok şeyleri var</Text><BeginOffset>2659</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer siz almaya razıysanız</Text><BeginOffset>2689</BeginOffset><EndOffset>2715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size verecek çok şeyleri var, eğer siz almaya razıysanız</Text><BeginOffset>2659</BeginOffset><EndOffset>2715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baba, şimdi ayağa kalkabilirsin</Text><BeginOffset>2717</BeginOffset><EndOffset>2748</EndOffset></Span></Arg2>
  </Relation>
</Document>
