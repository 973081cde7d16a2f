<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>göstererek</Text><BeginOffset>42</BeginOffset><EndOffset>52</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlamak istiyorum</Text><BeginOffset>53</BeginOffset><EndOffset>71</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bir resim göstererek</Text><BeginOffset>27</BeginOffset><EndOffset>52</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size bir resim göstererek başlamak istiyorum</Text><BeginOffset>27</BeginOffset><EndOffset>71</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, benim büyüdüğüm şehrin resmi ulaşım haritasıdır</Text><BeginOffset>73</BeginOffset><EndOffset>124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, benim büyüdüğüm şehrin resmi ulaşım haritasıdır</Text><BeginOffset>73</BeginOffset><EndOffset>124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzerinde iki tren hattı ve bir havaalanı ve çok fazla beyaz boşluk görüyorsunuz</Text><BeginOffset>126</BeginOffset><EndOffset>205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üzerinde iki tren hattı ve bir havaalanı ve çok fazla beyaz boşluk görüyorsunuz</Text><BeginOffset>126</BeginOffset><EndOffset>205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bu haritaya inanırsanız, dört milyon insanın her sabah evde oturduğunu düşünürsünüz</Text><BeginOffset>207</BeginOffset><EndOffset>295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>inanırsanız</Text><BeginOffset>224</BeginOffset><EndOffset>235</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört milyon insanın her sabah evde oturduğunu düşünürsünüz</Text><BeginOffset>237</BeginOffset><EndOffset>295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bu haritaya inanırsanız</Text><BeginOffset>207</BeginOffset><EndOffset>235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>297</BeginOffset><EndOffset>300</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bu haritaya inanırsanız, dört milyon insanın her sabah evde oturduğunu düşünürsünüz</Text><BeginOffset>207</BeginOffset><EndOffset>295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar evde oturmuyorlar</Text><BeginOffset>301</BeginOffset><EndOffset>324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ama onlar evde oturmuyorlar</Text><BeginOffset>297</BeginOffset><EndOffset>324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar minibüslere biniyorlar</Text><BeginOffset>326</BeginOffset><EndOffset>354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onlar minibüslere biniyorlar</Text><BeginOffset>326</BeginOffset><EndOffset>354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, özel kişilere ait olan ve hiçbir tarifeye uymayan küçük, gürültülü araçlardır</Text><BeginOffset>356</BeginOffset><EndOffset>441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>387</BeginOffset><EndOffset>389</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar, özel kişilere ait olan</Text><BeginOffset>356</BeginOffset><EndOffset>386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir tarifeye uymayan küçük, gürültülü araçlardır</Text><BeginOffset>390</BeginOffset><EndOffset>441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>443</BeginOffset><EndOffset>445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar, özel kişilere ait olan ve hiçbir tarifeye uymayan küçük, gürültülü araçlardır</Text><BeginOffset>356</BeginOffset><EndOffset>441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimse, belediye başkanı bile, onların tam olarak nereye gittiğini bilmiyordu</Text><BeginOffset>446</BeginOffset><EndOffset>526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve hiç kimse, belediye başkanı bile, onların tam olarak nereye gittiğini bilmiyordu</Text><BeginOffset>443</BeginOffset><EndOffset>526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu neden bir problem</Text><BeginOffset>528</BeginOffset><EndOffset>553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>536</BeginOffset><EndOffset>541</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü bilmediğiniz bir yere gidemezsiniz</Text><BeginOffset>555</BeginOffset><EndOffset>595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu neden bir problem</Text><BeginOffset>528</BeginOffset><EndOffset>553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>555</BeginOffset><EndOffset>560</EndOffset></Span></Conn>
    <Arg1><Span><Text>Peki bu neden bir problem</Text><BeginOffset>528</BeginOffset><EndOffset>553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilmediğiniz bir yere gidemezsiniz</Text><BeginOffset>561</BeginOffset><EndOffset>595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>597</BeginOffset><EndOffset>606</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü bilmediğiniz bir yere gidemezsiniz</Text><BeginOffset>555</BeginOffset><EndOffset>595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vereyim: kuzenim limanda iyi bir iş teklifini reddetti</Text><BeginOffset>607</BeginOffset><EndOffset>661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bir örnek vereyim: kuzenim limanda iyi bir iş teklifini reddetti</Text><BeginOffset>597</BeginOffset><EndOffset>661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oraya ulaşmak için üç araç değiştirmesi gerektiğini sanıyordu</Text><BeginOffset>663</BeginOffset><EndOffset>724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>677</BeginOffset><EndOffset>681</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç araç değiştirmesi gerektiğini sanıyordu</Text><BeginOffset>682</BeginOffset><EndOffset>724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oraya ulaşmak</Text><BeginOffset>663</BeginOffset><EndOffset>676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>726</BeginOffset><EndOffset>733</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oraya ulaşmak için üç araç değiştirmesi gerektiğini sanıyordu</Text><BeginOffset>663</BeginOffset><EndOffset>724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evinin iki sokak arkasından kalkan doğrudan bir hat vardı</Text><BeginOffset>735</BeginOffset><EndOffset>792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Aslında, evinin iki sokak arkasından kalkan doğrudan bir hat vardı</Text><BeginOffset>726</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu duyduğumda gerçekten sinirlendim</Text><BeginOffset>794</BeginOffset><EndOffset>831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duyduğumda</Text><BeginOffset>799</BeginOffset><EndOffset>809</EndOffset></Span></Conn>
    <Arg1><Span><Text>gerçekten sinirlendim</Text><BeginOffset>810</BeginOffset><EndOffset>831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu duyduğumda</Text><BeginOffset>794</BeginOffset><EndOffset>809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bunu duyduğumda gerçekten sinirlendim</Text><BeginOffset>794</BeginOffset><EndOffset>831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sırada coğrafya okuyordum ve bir tez konusuna ihtiyacım vardı</Text><BeginOffset>833</BeginOffset><EndOffset>896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>861</BeginOffset><EndOffset>863</EndOffset></Span></Conn>
    <Arg1><Span><Text>O sırada coğrafya okuyordum</Text><BeginOffset>833</BeginOffset><EndOffset>860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tez konusuna ihtiyacım vardı</Text><BeginOffset>864</BeginOffset><EndOffset>896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>898</BeginOffset><EndOffset>907</EndOffset></Span></Conn>
    <Arg1><Span><Text>O sırada coğrafya okuyordum ve bir tez konusuna ihtiyacım vardı</Text><BeginOffset>833</BeginOffset><EndOffset>896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı arkadaşımı aradım ve onlara dedim ki, "Bu yaz şehirdeki her minibüse bineceğiz</Text><BeginOffset>908</BeginOffset><EndOffset>991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>931</BeginOffset><EndOffset>933</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden altı arkadaşımı aradım</Text><BeginOffset>898</BeginOffset><EndOffset>930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlara dedim ki, "Bu yaz şehirdeki her minibüse bineceğiz</Text><BeginOffset>934</BeginOffset><EndOffset>991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden altı arkadaşımı aradım ve onlara dedim ki, "Bu yaz şehirdeki her minibüse bineceğiz</Text><BeginOffset>898</BeginOffset><EndOffset>991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöntemimiz oldukça basit ve ucuzdu</Text><BeginOffset>994</BeginOffset><EndOffset>1028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yöntemimiz oldukça basit ve ucuzdu</Text><BeginOffset>994</BeginOffset><EndOffset>1028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birimiz ucuz bir telefon alıp ilk durağa gidiyorduk</Text><BeginOffset>1030</BeginOffset><EndOffset>1085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1059</BeginOffset><EndOffset>1063</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk durağa gidiyorduk</Text><BeginOffset>1064</BeginOffset><EndOffset>1085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ucuz bir telefon alıp</Text><BeginOffset>1042</BeginOffset><EndOffset>1063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her birimiz ucuz bir telefon alıp ilk durağa gidiyorduk</Text><BeginOffset>1030</BeginOffset><EndOffset>1085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araç hareket ederken telefon her beş saniyede bir konumumuzu kaydediyordu</Text><BeginOffset>1087</BeginOffset><EndOffset>1160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ederken</Text><BeginOffset>1100</BeginOffset><EndOffset>1107</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefon her beş saniyede bir konumumuzu kaydediyordu</Text><BeginOffset>1108</BeginOffset><EndOffset>1160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araç hareket ederken</Text><BeginOffset>1087</BeginOffset><EndOffset>1107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Araç hareket ederken telefon her beş saniyede bir konumumuzu kaydediyordu</Text><BeginOffset>1087</BeginOffset><EndOffset>1160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi indiği ya da bindiği zaman bir düğmeye basıyorduk</Text><BeginOffset>1162</BeginOffset><EndOffset>1218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1176</BeginOffset><EndOffset>1181</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi indiği</Text><BeginOffset>1162</BeginOffset><EndOffset>1175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bindiği zaman</Text><BeginOffset>1182</BeginOffset><EndOffset>1195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1190</BeginOffset><EndOffset>1195</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir düğmeye basıyorduk</Text><BeginOffset>1196</BeginOffset><EndOffset>1218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi indiği ya da bindiği</Text><BeginOffset>1162</BeginOffset><EndOffset>1189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1220</BeginOffset><EndOffset>1225</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi indiği ya da bindiği zaman bir düğmeye basıyorduk</Text><BeginOffset>1162</BeginOffset><EndOffset>1218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eve dönüyor ve çizgileri bilgisayara yüklüyorduk</Text><BeginOffset>1226</BeginOffset><EndOffset>1274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1238</BeginOffset><EndOffset>1240</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra eve dönüyor</Text><BeginOffset>1220</BeginOffset><EndOffset>1237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizgileri bilgisayara yüklüyorduk</Text><BeginOffset>1241</BeginOffset><EndOffset>1274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra eve dönüyor ve çizgileri bilgisayara yüklüyorduk</Text><BeginOffset>1220</BeginOffset><EndOffset>1274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoförler ilk başta bizim vergi müfettişi olduğumuzu düşündüler</Text><BeginOffset>1276</BeginOffset><EndOffset>1338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Şoförler ilk başta bizim vergi müfettişi olduğumuzu düşündüler</Text><BeginOffset>1276</BeginOffset><EndOffset>1338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesi beni otoyolun ortasında indirdi</Text><BeginOffset>1340</BeginOffset><EndOffset>1382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1397</BeginOffset><EndOffset>1402</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şoförler ilk başta bizim vergi müfettişi olduğumuzu düşündüler. Bir tanesi beni otoyolun ortasında indirdi</Text><BeginOffset>1276</BeginOffset><EndOffset>1382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç hafta içinde bize ön koltuğu vermeye başladılar</Text><BeginOffset>1403</BeginOffset><EndOffset>1457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1459</BeginOffset><EndOffset>1464</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat birkaç hafta içinde bize ön koltuğu vermeye başladılar</Text><BeginOffset>1397</BeginOffset><EndOffset>1457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar da kendi şehirlerinin neye benzediğini merak ediyorlardı</Text><BeginOffset>1465</BeginOffset><EndOffset>1527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Fakat birkaç hafta içinde bize ön koltuğu vermeye başladılar, çünkü onlar da kendi şehirlerinin neye benzediğini merak ediyorlardı</Text><BeginOffset>1397</BeginOffset><EndOffset>1527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraftaki adam, otuz bir yıldır aynı hatta çalışan en yaşlı şoförümüz</Text><BeginOffset>1529</BeginOffset><EndOffset>1604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraftaki adam, otuz bir yıldır aynı hatta çalışan en yaşlı şoförümüz</Text><BeginOffset>1529</BeginOffset><EndOffset>1604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun kafasının içinde, hiçbir üniversitede ve hiçbir devlet arşivinde bulamayacağınız türden bir bilgi hazinesi var</Text><BeginOffset>1606</BeginOffset><EndOffset>1721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun kafasının içinde, hiçbir üniversitede ve hiçbir devlet arşivinde bulamayacağınız türden bir bilgi hazinesi var</Text><BeginOffset>1606</BeginOffset><EndOffset>1721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi köprünün yağmurda kapandığını, hangi fabrikanın vardiyasının saat kaçta bittiğini, hangi pazarın ayın ilk cuması kurulduğunu biliyor</Text><BeginOffset>1723</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1910</BeginOffset><EndOffset>1912</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hangi köprünün yağmurda kapandığını, hangi fabrikanın vardiyasının saat kaçta bittiğini, hangi pazarın ayın ilk cuması kurulduğunu biliyor</Text><BeginOffset>1723</BeginOffset><EndOffset>1861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize durakların gerçek isimlerini öğreten kişi</Text><BeginOffset>1863</BeginOffset><EndOffset>1909</EndOffset></Span><Span><Text>oydu</Text><BeginOffset>1913</BeginOffset><EndOffset>1917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bize durakların gerçek isimlerini öğreten kişi de oydu</Text><BeginOffset>1863</BeginOffset><EndOffset>1917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu isimlerin çoğu artık var olmayan şeylerden gelmektedir</Text><BeginOffset>1919</BeginOffset><EndOffset>1976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu isimlerin çoğu artık var olmayan şeylerden gelmektedir</Text><BeginOffset>1919</BeginOffset><EndOffset>1976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir durağın adı, yirmi yıl önce kesilmiş bir ağaçtan dolayı "Büyük İncir</Text><BeginOffset>1978</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir durağın adı, yirmi yıl önce kesilmiş bir ağaçtan dolayı "Büyük İncir</Text><BeginOffset>1978</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir diğerinin adı sadece "Lastiğin Patladığı Yer</Text><BeginOffset>2053</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir durağın adı, yirmi yıl önce kesilmiş bir ağaçtan dolayı "Büyük İncir". Bir diğerinin adı sadece "Lastiğin Patladığı Yer</Text><BeginOffset>1978</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bunların hiçbirini düzeltmedik; hepsini tam olarak insanların söylediği şekliyle yazdık</Text><BeginOffset>2104</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Biz bunların hiçbirini düzeltmedik</Text><BeginOffset>2104</BeginOffset><EndOffset>2138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsini tam olarak insanların söylediği şekliyle yazdık</Text><BeginOffset>2140</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz bunların hiçbirini düzeltmedik; hepsini tam olarak insanların söylediği şekliyle yazdık</Text><BeginOffset>2104</BeginOffset><EndOffset>2195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz sonunda elimizde iki milyon nokta, dokuz dolu defter ve üç kırık telefon vardı</Text><BeginOffset>2197</BeginOffset><EndOffset>2279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yaz sonunda elimizde iki milyon nokta, dokuz dolu defter ve üç kırık telefon vardı</Text><BeginOffset>2197</BeginOffset><EndOffset>2279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımda hiç bu kadar yorgun ve bu kadar mutlu olduğumu hatırlamıyorum</Text><BeginOffset>2281</BeginOffset><EndOffset>2352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2354</BeginOffset><EndOffset>2356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaz sonunda elimizde iki milyon nokta, dokuz dolu defter ve üç kırık telefon vardı. Hayatımda hiç bu kadar yorgun ve bu kadar mutlu olduğumu hatırlamıyorum</Text><BeginOffset>2197</BeginOffset><EndOffset>2352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte bulduğumuz şey</Text><BeginOffset>2357</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve işte bulduğumuz şey</Text><BeginOffset>2354</BeginOffset><EndOffset>2376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada gördüğünüz her renkli çizgi bir hattır; toplamda 143 tane var</Text><BeginOffset>2378</BeginOffset><EndOffset>2446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Burada gördüğünüz her renkli çizgi bir hattır</Text><BeginOffset>2378</BeginOffset><EndOffset>2423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toplamda 143 tane var</Text><BeginOffset>2425</BeginOffset><EndOffset>2446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Burada gördüğünüz her renkli çizgi bir hattır; toplamda 143 tane var</Text><BeginOffset>2378</BeginOffset><EndOffset>2446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bir karmaşa bekliyorduk, ama karşımıza çıkan şey bir sistemdi</Text><BeginOffset>2448</BeginOffset><EndOffset>2513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2477</BeginOffset><EndOffset>2480</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bir karmaşa bekliyorduk</Text><BeginOffset>2448</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşımıza çıkan şey bir sistemdi</Text><BeginOffset>2481</BeginOffset><EndOffset>2513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama karşımıza çıkan şey bir sistemdi</Text><BeginOffset>2477</BeginOffset><EndOffset>2513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ana hatlar ve besleyici hatlar ve aktarma noktaları ve gece servisleri var</Text><BeginOffset>2515</BeginOffset><EndOffset>2589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ana hatlar ve besleyici hatlar ve aktarma noktaları ve gece servisleri var</Text><BeginOffset>2515</BeginOffset><EndOffset>2589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu hiç kimse tasarlamadı</Text><BeginOffset>2591</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bunu hiç kimse tasarlamadı</Text><BeginOffset>2591</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binlerce şoför, yolcuların nerede beklediğini izleyerek onu kırk yılda inşa etti</Text><BeginOffset>2619</BeginOffset><EndOffset>2699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>izleyerek</Text><BeginOffset>2665</BeginOffset><EndOffset>2674</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kırk yılda inşa etti</Text><BeginOffset>2675</BeginOffset><EndOffset>2699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yolcuların nerede beklediğini izleyerek</Text><BeginOffset>2635</BeginOffset><EndOffset>2674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Binlerce şoför, yolcuların nerede beklediğini izleyerek onu kırk yılda inşa etti</Text><BeginOffset>2619</BeginOffset><EndOffset>2699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sol üst köşeye bakın</Text><BeginOffset>2701</BeginOffset><EndOffset>2727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi sol üst köşeye bakın</Text><BeginOffset>2701</BeginOffset><EndOffset>2727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zengin mahallelerde bir yolcu ortalama dört dakika yürümektedir</Text><BeginOffset>2729</BeginOffset><EndOffset>2792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2807</BeginOffset><EndOffset>2810</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zengin mahallelerde bir yolcu ortalama dört dakika yürümektedir</Text><BeginOffset>2729</BeginOffset><EndOffset>2792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tepelerde</Text><BeginOffset>2794</BeginOffset><EndOffset>2806</EndOffset></Span><Span><Text>aynı yürüyüş otuz beş dakika sürmektedir</Text><BeginOffset>2811</BeginOffset><EndOffset>2851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>2947</BeginOffset><EndOffset>2963</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu tepelerde ise aynı yürüyüş otuz beş dakika sürmektedir</Text><BeginOffset>2794</BeginOffset><EndOffset>2851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, en yoksul insanların her gün bir saatten fazlasını sadece durağa gidip gelmekle harcadığı anlamına geliyor</Text><BeginOffset>2853</BeginOffset><EndOffset>2963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, en yoksul insanların her gün bir saatten fazlasını sadece durağa gidip gelmekle harcadığı anlamına geliyor</Text><BeginOffset>2853</BeginOffset><EndOffset>2963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haritayı bastırıp duraklara astık</Text><BeginOffset>2965</BeginOffset><EndOffset>2998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bastırıp</Text><BeginOffset>2974</BeginOffset><EndOffset>2982</EndOffset></Span></Conn>
    <Arg1><Span><Text>duraklara astık</Text><BeginOffset>2983</BeginOffset><EndOffset>2998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haritayı bastırıp</Text><BeginOffset>2965</BeginOffset><EndOffset>2982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3000</BeginOffset><EndOffset>3006</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haritayı bastırıp duraklara astık</Text><BeginOffset>2965</BeginOffset><EndOffset>2998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün veriyi internete ücretsiz olarak koyduk</Text><BeginOffset>3007</BeginOffset><EndOffset>3052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca bütün veriyi internete ücretsiz olarak koyduk</Text><BeginOffset>3000</BeginOffset><EndOffset>3052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların onu işe gitmek için kullanacağını tahmin etmiştik</Text><BeginOffset>3054</BeginOffset><EndOffset>3114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3080</BeginOffset><EndOffset>3084</EndOffset></Span></Conn>
    <Arg1><Span><Text>kullanacağını tahmin etmiştik</Text><BeginOffset>3085</BeginOffset><EndOffset>3114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu işe gitmek</Text><BeginOffset>3065</BeginOffset><EndOffset>3079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3116</BeginOffset><EndOffset>3121</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanların onu işe gitmek için kullanacağını tahmin etmiştik</Text><BeginOffset>3054</BeginOffset><EndOffset>3114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka şeyler de oldu</Text><BeginOffset>3122</BeginOffset><EndOffset>3142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3144</BeginOffset><EndOffset>3151</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak başka şeyler de oldu</Text><BeginOffset>3116</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sağlık derneği yeni kliniğinin yerini bu çizgilere bakarak seçti</Text><BeginOffset>3153</BeginOffset><EndOffset>3221</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>3208</BeginOffset><EndOffset>3215</EndOffset></Span></Conn>
    <Arg1><Span><Text>seçti</Text><BeginOffset>3216</BeginOffset><EndOffset>3221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeni kliniğinin yerini bu çizgilere bakarak</Text><BeginOffset>3172</BeginOffset><EndOffset>3215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Örneğin, bir sağlık derneği yeni kliniğinin yerini bu çizgilere bakarak seçti</Text><BeginOffset>3144</BeginOffset><EndOffset>3221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki şoför tepelerdeki boşluğu fark etti ve orada yeni bir hat açtı</Text><BeginOffset>3223</BeginOffset><EndOffset>3289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3263</BeginOffset><EndOffset>3265</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki şoför tepelerdeki boşluğu fark etti</Text><BeginOffset>3223</BeginOffset><EndOffset>3262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada yeni bir hat açtı</Text><BeginOffset>3266</BeginOffset><EndOffset>3289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3291</BeginOffset><EndOffset>3293</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki şoför tepelerdeki boşluğu fark etti ve orada yeni bir hat açtı</Text><BeginOffset>3223</BeginOffset><EndOffset>3289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün ulaştırma dairesinden bir telefon aldım</Text><BeginOffset>3294</BeginOffset><EndOffset>3341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ve bir gün ulaştırma dairesinden bir telefon aldım</Text><BeginOffset>3291</BeginOffset><EndOffset>3341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başımın dertte olduğundan emindim</Text><BeginOffset>3343</BeginOffset><EndOffset>3376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Başımın dertte olduğundan emindim</Text><BeginOffset>3343</BeginOffset><EndOffset>3376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam sadece duvarı için bir kopya istiyordu</Text><BeginOffset>3378</BeginOffset><EndOffset>3421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>3423</BeginOffset><EndOffset>3438</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haritayı bastırıp duraklara astık. Ayrıca bütün veriyi internete ücretsiz olarak koyduk</Text><BeginOffset>2965</BeginOffset><EndOffset>3052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir şehirdeki öğrenciler aynı şeyi yaptılar</Text><BeginOffset>3439</BeginOffset><EndOffset>3485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri on bir şehirdeki öğrenciler aynı şeyi yaptılar</Text><BeginOffset>3423</BeginOffset><EndOffset>3485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların hiçbirinin büyük bir bütçesi yoktu</Text><BeginOffset>3487</BeginOffset><EndOffset>3529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Onların hiçbirinin büyük bir bütçesi yoktu</Text><BeginOffset>3487</BeginOffset><EndOffset>3529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahip oldukları şey zaman, merak ve sağlam bir mideydi</Text><BeginOffset>3531</BeginOffset><EndOffset>3585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sahip oldukları şey zaman, merak ve sağlam bir mideydi</Text><BeginOffset>3531</BeginOffset><EndOffset>3585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence buradaki ders şudur</Text><BeginOffset>3587</BeginOffset><EndOffset>3612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bence buradaki ders şudur</Text><BeginOffset>3587</BeginOffset><EndOffset>3612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şey haritada yoksa, karar verilen odalarda da yoktur</Text><BeginOffset>3614</BeginOffset><EndOffset>3670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>3631</BeginOffset><EndOffset>3636</EndOffset></Span></Conn>
    <Arg1><Span><Text>karar verilen odalarda da yoktur</Text><BeginOffset>3638</BeginOffset><EndOffset>3670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haritada yoksa</Text><BeginOffset>3622</BeginOffset><EndOffset>3636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>3672</BeginOffset><EndOffset>3676</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şey haritada yoksa, karar verilen odalarda da yoktur</Text><BeginOffset>3614</BeginOffset><EndOffset>3670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>harita yapmak, bir bakıma, "Biz buradayız" demenin bir yoludur</Text><BeginOffset>3677</BeginOffset><EndOffset>3739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>3741</BeginOffset><EndOffset>3749</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani harita yapmak, bir bakıma, "Biz buradayız" demenin bir yoludur</Text><BeginOffset>3672</BeginOffset><EndOffset>3739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu akşam eve döndüğünüzde kendi şehrinizin haritasını açın ve beyaz yerlere bakın</Text><BeginOffset>3750</BeginOffset><EndOffset>3831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>döndüğünüzde</Text><BeginOffset>3763</BeginOffset><EndOffset>3775</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi şehrinizin haritasını açın ve beyaz yerlere bakın</Text><BeginOffset>3776</BeginOffset><EndOffset>3831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yüzden bu akşam eve döndüğünüzde</Text><BeginOffset>3741</BeginOffset><EndOffset>3775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3809</BeginOffset><EndOffset>3811</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi şehrinizin haritasını açın</Text><BeginOffset>3776</BeginOffset><EndOffset>3808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beyaz yerlere bakın</Text><BeginOffset>3812</BeginOffset><EndOffset>3831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve beyaz yerlere bakın</Text><BeginOffset>3809</BeginOffset><EndOffset>3831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada birileri yaşıyor</Text><BeginOffset>3833</BeginOffset><EndOffset>3855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada birileri yaşıyor</Text><BeginOffset>3833</BeginOffset><EndOffset>3855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3857</BeginOffset><EndOffset>3872</EndOffset></Span></Arg2>
  </Relation>
</Document>
