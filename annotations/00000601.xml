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
    <Arg2><Span><Text>Yöntemimiz oldukça basitti</Text><BeginOffset>994</BeginOffset><EndOffset>1020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yöntemimiz oldukça basitti</Text><BeginOffset>994</BeginOffset><EndOffset>1020</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birimiz ucuz bir telefon alıp ilk durağa gidiyorduk</Text><BeginOffset>1022</BeginOffset><EndOffset>1077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1051</BeginOffset><EndOffset>1055</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk durağa gidiyorduk</Text><BeginOffset>1056</BeginOffset><EndOffset>1077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birimiz ucuz bir telefon alıp</Text><BeginOffset>1022</BeginOffset><EndOffset>1055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her birimiz ucuz bir telefon alıp ilk durağa gidiyorduk</Text><BeginOffset>1022</BeginOffset><EndOffset>1077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araç hareket ederken telefon her beş saniyede bir konumumuzu kaydediyordu</Text><BeginOffset>1079</BeginOffset><EndOffset>1152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ederken</Text><BeginOffset>1092</BeginOffset><EndOffset>1099</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefon her beş saniyede bir konumumuzu kaydediyordu</Text><BeginOffset>1100</BeginOffset><EndOffset>1152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araç hareket ederken</Text><BeginOffset>1079</BeginOffset><EndOffset>1099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Araç hareket ederken telefon her beş saniyede bir konumumuzu kaydediyordu</Text><BeginOffset>1079</BeginOffset><EndOffset>1152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi indiği ya da bindiği zaman bir düğmeye basıyorduk</Text><BeginOffset>1154</BeginOffset><EndOffset>1210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1168</BeginOffset><EndOffset>1173</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi indiği</Text><BeginOffset>1154</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bindiği zaman</Text><BeginOffset>1174</BeginOffset><EndOffset>1187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1182</BeginOffset><EndOffset>1187</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir düğmeye basıyorduk</Text><BeginOffset>1188</BeginOffset><EndOffset>1210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi indiği ya da bindiği</Text><BeginOffset>1154</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1212</BeginOffset><EndOffset>1217</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi indiği ya da bindiği zaman bir düğmeye basıyorduk</Text><BeginOffset>1154</BeginOffset><EndOffset>1210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eve dönüyor ve çizgileri bilgisayara yüklüyorduk</Text><BeginOffset>1218</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1230</BeginOffset><EndOffset>1232</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra eve dönüyor</Text><BeginOffset>1212</BeginOffset><EndOffset>1229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizgileri bilgisayara yüklüyorduk</Text><BeginOffset>1233</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra eve dönüyor ve çizgileri bilgisayara yüklüyorduk</Text><BeginOffset>1212</BeginOffset><EndOffset>1266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoförler ilk başta bizim vergi müfettişi olduğumuzu düşündüler</Text><BeginOffset>1268</BeginOffset><EndOffset>1330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Şoförler ilk başta bizim vergi müfettişi olduğumuzu düşündüler</Text><BeginOffset>1268</BeginOffset><EndOffset>1330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesi beni otoyolun ortasında indirdi</Text><BeginOffset>1332</BeginOffset><EndOffset>1374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1389</BeginOffset><EndOffset>1394</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şoförler ilk başta bizim vergi müfettişi olduğumuzu düşündüler. Bir tanesi beni otoyolun ortasında indirdi</Text><BeginOffset>1268</BeginOffset><EndOffset>1374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç hafta içinde bize ön koltuğu vermeye başladılar</Text><BeginOffset>1395</BeginOffset><EndOffset>1449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1451</BeginOffset><EndOffset>1456</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat birkaç hafta içinde bize ön koltuğu vermeye başladılar</Text><BeginOffset>1389</BeginOffset><EndOffset>1449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar da kendi şehirlerinin neye benzediğini merak ediyorlardı</Text><BeginOffset>1457</BeginOffset><EndOffset>1519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Fakat birkaç hafta içinde bize ön koltuğu vermeye başladılar, çünkü onlar da kendi şehirlerinin neye benzediğini merak ediyorlardı</Text><BeginOffset>1389</BeginOffset><EndOffset>1519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraftaki adam, otuz bir yıldır aynı hatta çalışan en yaşlı şoförümüz</Text><BeginOffset>1521</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraftaki adam, otuz bir yıldır aynı hatta çalışan en yaşlı şoförümüz</Text><BeginOffset>1521</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun kafasının içinde, hiçbir üniversitede ve hiçbir devlet arşivinde bulamayacağınız türden bir bilgi hazinesi var</Text><BeginOffset>1598</BeginOffset><EndOffset>1713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun kafasının içinde, hiçbir üniversitede ve hiçbir devlet arşivinde bulamayacağınız türden bir bilgi hazinesi var</Text><BeginOffset>1598</BeginOffset><EndOffset>1713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi köprünün yağmurda kapandığını, hangi fabrikanın vardiyasının saat kaçta bittiğini, hangi pazarın ayın ilk cuması kurulduğunu biliyor</Text><BeginOffset>1715</BeginOffset><EndOffset>1853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1902</BeginOffset><EndOffset>1904</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hangi köprünün yağmurda kapandığını, hangi fabrikanın vardiyasının saat kaçta bittiğini, hangi pazarın ayın ilk cuması kurulduğunu biliyor</Text><BeginOffset>1715</BeginOffset><EndOffset>1853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize durakların gerçek isimlerini öğreten kişi</Text><BeginOffset>1855</BeginOffset><EndOffset>1901</EndOffset></Span><Span><Text>oydu</Text><BeginOffset>1905</BeginOffset><EndOffset>1909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bize durakların gerçek isimlerini öğreten kişi de oydu</Text><BeginOffset>1855</BeginOffset><EndOffset>1909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu isimlerin çoğu artık var olmayan şeylerden gelmektedir</Text><BeginOffset>1911</BeginOffset><EndOffset>1968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu isimlerin çoğu artık var olmayan şeylerden gelmektedir</Text><BeginOffset>1911</BeginOffset><EndOffset>1968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir durağın adı, yirmi yıl önce kesilmiş bir ağaçtan dolayı "Büyük İncir</Text><BeginOffset>1970</BeginOffset><EndOffset>2042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir durağın adı, yirmi yıl önce kesilmiş bir ağaçtan dolayı "Büyük İncir</Text><BeginOffset>1970</BeginOffset><EndOffset>2042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir diğerinin adı sadece "Lastiğin Patladığı Yer</Text><BeginOffset>2045</BeginOffset><EndOffset>2093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir durağın adı, yirmi yıl önce kesilmiş bir ağaçtan dolayı "Büyük İncir". Bir diğerinin adı sadece "Lastiğin Patladığı Yer</Text><BeginOffset>1970</BeginOffset><EndOffset>2093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bunların hiçbirini düzeltmedik; hepsini tam olarak insanların söylediği şekliyle yazdık</Text><BeginOffset>2096</BeginOffset><EndOffset>2187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Biz bunların hiçbirini düzeltmedik</Text><BeginOffset>2096</BeginOffset><EndOffset>2130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsini tam olarak insanların söylediği şekliyle yazdık</Text><BeginOffset>2132</BeginOffset><EndOffset>2187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz bunların hiçbirini düzeltmedik; hepsini tam olarak insanların söylediği şekliyle yazdık</Text><BeginOffset>2096</BeginOffset><EndOffset>2187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz sonunda elimizde iki milyon nokta, dokuz dolu defter ve üç kırık telefon vardı</Text><BeginOffset>2189</BeginOffset><EndOffset>2271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yaz sonunda elimizde iki milyon nokta, dokuz dolu defter ve üç kırık telefon vardı</Text><BeginOffset>2189</BeginOffset><EndOffset>2271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımda hiç bu kadar yorgun ve bu kadar mutlu olduğumu hatırlamıyorum</Text><BeginOffset>2273</BeginOffset><EndOffset>2344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2346</BeginOffset><EndOffset>2348</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaz sonunda elimizde iki milyon nokta, dokuz dolu defter ve üç kırık telefon vardı. Hayatımda hiç bu kadar yorgun ve bu kadar mutlu olduğumu hatırlamıyorum</Text><BeginOffset>2189</BeginOffset><EndOffset>2344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte bulduğumuz şey</Text><BeginOffset>2349</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve işte bulduğumuz şey</Text><BeginOffset>2346</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada gördüğünüz her renkli çizgi bir hattır; toplamda 143 tane var</Text><BeginOffset>2370</BeginOffset><EndOffset>2438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Burada gördüğünüz her renkli çizgi bir hattır</Text><BeginOffset>2370</BeginOffset><EndOffset>2415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toplamda 143 tane var</Text><BeginOffset>2417</BeginOffset><EndOffset>2438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Burada gördüğünüz her renkli çizgi bir hattır; toplamda 143 tane var</Text><BeginOffset>2370</BeginOffset><EndOffset>2438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bir karmaşa bekliyorduk, ama karşımıza çıkan şey bir sistemdi</Text><BeginOffset>2440</BeginOffset><EndOffset>2505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2469</BeginOffset><EndOffset>2472</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bir karmaşa bekliyorduk</Text><BeginOffset>2440</BeginOffset><EndOffset>2467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşımıza çıkan şey bir sistemdi</Text><BeginOffset>2473</BeginOffset><EndOffset>2505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama karşımıza çıkan şey bir sistemdi</Text><BeginOffset>2469</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ana hatlar ve besleyici hatlar ve aktarma noktaları ve gece servisleri var</Text><BeginOffset>2507</BeginOffset><EndOffset>2581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ana hatlar ve besleyici hatlar ve aktarma noktaları ve gece servisleri var</Text><BeginOffset>2507</BeginOffset><EndOffset>2581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu hiç kimse tasarlamadı</Text><BeginOffset>2583</BeginOffset><EndOffset>2609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bunu hiç kimse tasarlamadı</Text><BeginOffset>2583</BeginOffset><EndOffset>2609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binlerce şoför, yolcuların nerede beklediğini izleyerek onu kırk yılda inşa etti</Text><BeginOffset>2611</BeginOffset><EndOffset>2691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>izleyerek</Text><BeginOffset>2657</BeginOffset><EndOffset>2666</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kırk yılda inşa etti</Text><BeginOffset>2667</BeginOffset><EndOffset>2691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binlerce şoför, yolcuların nerede beklediğini izleyerek</Text><BeginOffset>2611</BeginOffset><EndOffset>2666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Binlerce şoför, yolcuların nerede beklediğini izleyerek onu kırk yılda inşa etti</Text><BeginOffset>2611</BeginOffset><EndOffset>2691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sol üst köşeye bakın</Text><BeginOffset>2693</BeginOffset><EndOffset>2719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi sol üst köşeye bakın</Text><BeginOffset>2693</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zengin mahallelerde bir yolcu ortalama dört dakika yürümektedir</Text><BeginOffset>2721</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2799</BeginOffset><EndOffset>2802</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zengin mahallelerde bir yolcu ortalama dört dakika yürümektedir</Text><BeginOffset>2721</BeginOffset><EndOffset>2784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tepelerde</Text><BeginOffset>2786</BeginOffset><EndOffset>2798</EndOffset></Span><Span><Text>aynı yürüyüş otuz beş dakika sürmektedir</Text><BeginOffset>2803</BeginOffset><EndOffset>2843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>2939</BeginOffset><EndOffset>2955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu tepelerde ise aynı yürüyüş otuz beş dakika sürmektedir</Text><BeginOffset>2786</BeginOffset><EndOffset>2843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, en yoksul insanların her gün bir saatten fazlasını sadece durağa gidip gelmekle harcadığı anlamına geliyor</Text><BeginOffset>2845</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, en yoksul insanların her gün bir saatten fazlasını sadece durağa gidip gelmekle harcadığı anlamına geliyor</Text><BeginOffset>2845</BeginOffset><EndOffset>2955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haritayı bastırıp duraklara astık</Text><BeginOffset>2957</BeginOffset><EndOffset>2990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bastırıp</Text><BeginOffset>2966</BeginOffset><EndOffset>2974</EndOffset></Span></Conn>
    <Arg1><Span><Text>duraklara astık</Text><BeginOffset>2975</BeginOffset><EndOffset>2990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haritayı bastırıp</Text><BeginOffset>2957</BeginOffset><EndOffset>2974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2992</BeginOffset><EndOffset>2998</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haritayı bastırıp duraklara astık</Text><BeginOffset>2957</BeginOffset><EndOffset>2990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün veriyi internete ücretsiz olarak koyduk</Text><BeginOffset>2999</BeginOffset><EndOffset>3044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca bütün veriyi internete ücretsiz olarak koyduk</Text><BeginOffset>2992</BeginOffset><EndOffset>3044</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların onu işe gitmek için kullanacağını tahmin etmiştik</Text><BeginOffset>3046</BeginOffset><EndOffset>3106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3072</BeginOffset><EndOffset>3076</EndOffset></Span></Conn>
    <Arg1><Span><Text>kullanacağını tahmin etmiştik</Text><BeginOffset>3077</BeginOffset><EndOffset>3106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların onu işe gitmek</Text><BeginOffset>3046</BeginOffset><EndOffset>3071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3108</BeginOffset><EndOffset>3113</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanların onu işe gitmek için kullanacağını tahmin etmiştik</Text><BeginOffset>3046</BeginOffset><EndOffset>3106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka şeyler de oldu</Text><BeginOffset>3114</BeginOffset><EndOffset>3134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3136</BeginOffset><EndOffset>3143</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak başka şeyler de oldu</Text><BeginOffset>3108</BeginOffset><EndOffset>3134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sağlık derneği yeni kliniğinin yerini bu çizgilere bakarak seçti</Text><BeginOffset>3145</BeginOffset><EndOffset>3213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>3200</BeginOffset><EndOffset>3207</EndOffset></Span></Conn>
    <Arg1><Span><Text>seçti</Text><BeginOffset>3208</BeginOffset><EndOffset>3213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin, bir sağlık derneği yeni kliniğinin yerini bu çizgilere bakarak</Text><BeginOffset>3136</BeginOffset><EndOffset>3207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Örneğin, bir sağlık derneği yeni kliniğinin yerini bu çizgilere bakarak seçti</Text><BeginOffset>3136</BeginOffset><EndOffset>3213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki şoför tepelerdeki boşluğu fark etti ve orada yeni bir hat açtı</Text><BeginOffset>3215</BeginOffset><EndOffset>3281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3255</BeginOffset><EndOffset>3257</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki şoför tepelerdeki boşluğu fark etti</Text><BeginOffset>3215</BeginOffset><EndOffset>3254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada yeni bir hat açtı</Text><BeginOffset>3258</BeginOffset><EndOffset>3281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3283</BeginOffset><EndOffset>3285</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki şoför tepelerdeki boşluğu fark etti ve orada yeni bir hat açtı</Text><BeginOffset>3215</BeginOffset><EndOffset>3281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün ulaştırma dairesinden bir telefon aldım</Text><BeginOffset>3286</BeginOffset><EndOffset>3333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ve bir gün ulaştırma dairesinden bir telefon aldım</Text><BeginOffset>3283</BeginOffset><EndOffset>3333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başımın dertte olduğundan emindim</Text><BeginOffset>3335</BeginOffset><EndOffset>3368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Başımın dertte olduğundan emindim</Text><BeginOffset>3335</BeginOffset><EndOffset>3368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam sadece duvarı için bir kopya istiyordu</Text><BeginOffset>3370</BeginOffset><EndOffset>3413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>3415</BeginOffset><EndOffset>3430</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haritayı bastırıp duraklara astık. Ayrıca bütün veriyi internete ücretsiz olarak koyduk</Text><BeginOffset>2957</BeginOffset><EndOffset>3044</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir şehirdeki öğrenciler aynı şeyi yaptılar</Text><BeginOffset>3431</BeginOffset><EndOffset>3477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri on bir şehirdeki öğrenciler aynı şeyi yaptılar</Text><BeginOffset>3415</BeginOffset><EndOffset>3477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların hiçbirinin büyük bir bütçesi yoktu</Text><BeginOffset>3479</BeginOffset><EndOffset>3521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Onların hiçbirinin büyük bir bütçesi yoktu</Text><BeginOffset>3479</BeginOffset><EndOffset>3521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahip oldukları şey zaman, merak ve sağlam bir mideydi</Text><BeginOffset>3523</BeginOffset><EndOffset>3577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sahip oldukları şey zaman, merak ve sağlam bir mideydi</Text><BeginOffset>3523</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence buradaki ders şudur</Text><BeginOffset>3579</BeginOffset><EndOffset>3604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bence buradaki ders şudur</Text><BeginOffset>3579</BeginOffset><EndOffset>3604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şey haritada yoksa, karar verilen odalarda da yoktur</Text><BeginOffset>3606</BeginOffset><EndOffset>3662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>3623</BeginOffset><EndOffset>3628</EndOffset></Span></Conn>
    <Arg1><Span><Text>karar verilen odalarda da yoktur</Text><BeginOffset>3630</BeginOffset><EndOffset>3662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şey haritada yoksa</Text><BeginOffset>3606</BeginOffset><EndOffset>3628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>3664</BeginOffset><EndOffset>3668</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şey haritada yoksa, karar verilen odalarda da yoktur</Text><BeginOffset>3606</BeginOffset><EndOffset>3662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>harita yapmak, bir bakıma, "Biz buradayız" demenin bir yoludur</Text><BeginOffset>3669</BeginOffset><EndOffset>3731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>3733</BeginOffset><EndOffset>3741</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani harita yapmak, bir bakıma, "Biz buradayız" demenin bir yoludur</Text><BeginOffset>3664</BeginOffset><EndOffset>3731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu akşam eve döndüğünüzde kendi şehrinizin haritasını açın ve beyaz yerlere bakın</Text><BeginOffset>3742</BeginOffset><EndOffset>3823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>döndüğünüzde</Text><BeginOffset>3755</BeginOffset><EndOffset>3767</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi şehrinizin haritasını açın ve beyaz yerlere bakın</Text><BeginOffset>3768</BeginOffset><EndOffset>3823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yüzden bu akşam eve döndüğünüzde</Text><BeginOffset>3733</BeginOffset><EndOffset>3767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3801</BeginOffset><EndOffset>3803</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi şehrinizin haritasını açın</Text><BeginOffset>3768</BeginOffset><EndOffset>3800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beyaz yerlere bakın</Text><BeginOffset>3804</BeginOffset><EndOffset>3823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve beyaz yerlere bakın</Text><BeginOffset>3801</BeginOffset><EndOffset>3823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada birileri yaşıyor</Text><BeginOffset>3825</BeginOffset><EndOffset>3847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orada birileri yaşıyor</Text><BeginOffset>3825</BeginOffset><EndOffset>3847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3849</BeginOffset><EndOffset>3864</EndOffset></Span></Arg2>
  </Relation>
</Document>
