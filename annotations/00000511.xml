<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dokuzuncu yüzyıl Osmanlı sağlık tarihi, bugüne kadar büyük ölçüde başkentte çıkarılan nizamnameler ve uluslararası konferansların tutanakları üzerinden yazılmıştır</Text><BeginOffset>75</BeginOffset><EndOffset>241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu metinler devletin ne yapmak istediğini ayrıntılarıyla gösterir, fakat kararların taşrada nasıl uygulandığı konusunda hemen hiçbir şey söylemez</Text><BeginOffset>243</BeginOffset><EndOffset>388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>310</BeginOffset><EndOffset>315</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu metinler devletin ne yapmak istediğini ayrıntılarıyla gösterir</Text><BeginOffset>243</BeginOffset><EndOffset>308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kararların taşrada nasıl uygulandığı konusunda hemen hiçbir şey söylemez</Text><BeginOffset>316</BeginOffset><EndOffset>388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>390</BeginOffset><EndOffset>397</EndOffset></Span></Conn>
    <Arg1><Span><Text>fakat kararların taşrada nasıl uygulandığı konusunda hemen hiçbir şey söylemez</Text><BeginOffset>310</BeginOffset><EndOffset>388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir karantinanın başarısı, son tahlilde iskeledeki gardiyanın o gece uyuyup uyumadığına bağlıdır</Text><BeginOffset>398</BeginOffset><EndOffset>494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Halbuki bir karantinanın başarısı, son tahlilde iskeledeki gardiyanın o gece uyuyup uyumadığına bağlıdır</Text><BeginOffset>390</BeginOffset><EndOffset>494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu makalede küçük bir liman kasabası olan Sarıliman'ın 1865 yazında geçirdiği on bir hafta, yerel kaynaklara dayanılarak yeniden kurulmaktadır</Text><BeginOffset>496</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dayanılarak</Text><BeginOffset>605</BeginOffset><EndOffset>616</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden kurulmaktadır</Text><BeginOffset>617</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerel kaynaklara dayanılarak</Text><BeginOffset>588</BeginOffset><EndOffset>616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu makalede küçük bir liman kasabası olan Sarıliman'ın 1865 yazında geçirdiği on bir hafta, yerel kaynaklara dayanılarak yeniden kurulmaktadır</Text><BeginOffset>496</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başlıca kaynağımız, karantina kâtibi Hüsameddin Efendi'nin tuttuğu yüz on iki varaklık defterdir</Text><BeginOffset>640</BeginOffset><EndOffset>736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Başlıca kaynağımız, karantina kâtibi Hüsameddin Efendi'nin tuttuğu yüz on iki varaklık defterdir</Text><BeginOffset>640</BeginOffset><EndOffset>736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defter, bir konağın çatısı onarılırken tesadüfen bulunmuş ve ailesi tarafından ilçe kütüphanesine bağışlanmıştır</Text><BeginOffset>738</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>onarılırken</Text><BeginOffset>765</BeginOffset><EndOffset>776</EndOffset></Span></Conn>
    <Arg1><Span><Text>tesadüfen bulunmuş</Text><BeginOffset>777</BeginOffset><EndOffset>795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir konağın çatısı onarılırken</Text><BeginOffset>746</BeginOffset><EndOffset>776</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>796</BeginOffset><EndOffset>798</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defter, bir konağın çatısı onarılırken tesadüfen bulunmuş</Text><BeginOffset>738</BeginOffset><EndOffset>795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ailesi tarafından ilçe kütüphanesine bağışlanmıştır</Text><BeginOffset>799</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Defter, bir konağın çatısı onarılırken tesadüfen bulunmuş ve ailesi tarafından ilçe kütüphanesine bağışlanmıştır</Text><BeginOffset>738</BeginOffset><EndOffset>850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salgın haberi kasabaya ulaştığı vakit tahaffuzhane, damı akan iki koğuş ile bir tütsü odasından ibaretti</Text><BeginOffset>852</BeginOffset><EndOffset>956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vakit</Text><BeginOffset>884</BeginOffset><EndOffset>889</EndOffset></Span></Conn>
    <Arg1><Span><Text>tahaffuzhane, damı akan iki koğuş ile bir tütsü odasından ibaretti</Text><BeginOffset>890</BeginOffset><EndOffset>956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salgın haberi kasabaya ulaştığı</Text><BeginOffset>852</BeginOffset><EndOffset>883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Salgın haberi kasabaya ulaştığı vakit tahaffuzhane, damı akan iki koğuş ile bir tütsü odasından ibaretti</Text><BeginOffset>852</BeginOffset><EndOffset>956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabiplik kadrosu üç yıldır boştu; gardiyanların aylıkları da kıştan beri ödenmemişti</Text><BeginOffset>958</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1016</BeginOffset><EndOffset>1018</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tabiplik kadrosu üç yıldır boştu</Text><BeginOffset>958</BeginOffset><EndOffset>990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gardiyanların aylıkları</Text><BeginOffset>992</BeginOffset><EndOffset>1015</EndOffset></Span><Span><Text>kıştan beri ödenmemişti</Text><BeginOffset>1019</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Salgın haberi kasabaya ulaştığı vakit tahaffuzhane, damı akan iki koğuş ile bir tütsü odasından ibaretti. Tabiplik kadrosu üç yıldır boştu; gardiyanların aylıkları da kıştan beri ödenmemişti</Text><BeginOffset>852</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaza meclisi, vilayetten ödenek gelmeyeceğini anlayınca eşraftan borç toplamaya karar verdi</Text><BeginOffset>1044</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>anlayınca</Text><BeginOffset>1090</BeginOffset><EndOffset>1099</EndOffset></Span></Conn>
    <Arg1><Span><Text>eşraftan borç toplamaya karar verdi</Text><BeginOffset>1100</BeginOffset><EndOffset>1135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vilayetten ödenek gelmeyeceğini anlayınca</Text><BeginOffset>1058</BeginOffset><EndOffset>1099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Kaza meclisi, vilayetten ödenek gelmeyeceğini anlayınca eşraftan borç toplamaya karar verdi</Text><BeginOffset>1044</BeginOffset><EndOffset>1135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu parayla burnun ucuna kırk çadır kuruldu ve komşu sancaktan bir eczacı getirtildi</Text><BeginOffset>1137</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1180</BeginOffset><EndOffset>1182</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu parayla burnun ucuna kırk çadır kuruldu</Text><BeginOffset>1137</BeginOffset><EndOffset>1179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>komşu sancaktan bir eczacı getirtildi</Text><BeginOffset>1183</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Bu parayla burnun ucuna kırk çadır kuruldu ve komşu sancaktan bir eczacı getirtildi</Text><BeginOffset>1137</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hazırlıklar henüz sürdüğü sırada İskenderiye'den kalkan bir yelkenli, iki yüz altmış yolcusuyla limana demirledi</Text><BeginOffset>1222</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>1248</BeginOffset><EndOffset>1254</EndOffset></Span></Conn>
    <Arg1><Span><Text>İskenderiye'den kalkan bir yelkenli, iki yüz altmış yolcusuyla limana demirledi</Text><BeginOffset>1255</BeginOffset><EndOffset>1334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hazırlıklar henüz sürdüğü</Text><BeginOffset>1222</BeginOffset><EndOffset>1247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hazırlıklar henüz sürdüğü sırada İskenderiye'den kalkan bir yelkenli, iki yüz altmış yolcusuyla limana demirledi</Text><BeginOffset>1222</BeginOffset><EndOffset>1334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaptan, yolda ölen dört kişiyi gizlice denize attırmış, sağlık belgesine de hiçbir kayıt düşmemişti</Text><BeginOffset>1336</BeginOffset><EndOffset>1435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1409</BeginOffset><EndOffset>1411</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaptan, yolda ölen dört kişiyi gizlice denize attırmış</Text><BeginOffset>1336</BeginOffset><EndOffset>1390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağlık belgesine</Text><BeginOffset>1392</BeginOffset><EndOffset>1408</EndOffset></Span><Span><Text>hiçbir kayıt düşmemişti</Text><BeginOffset>1412</BeginOffset><EndOffset>1435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaptan, yolda ölen dört kişiyi gizlice denize attırmış, sağlık belgesine de hiçbir kayıt düşmemişti</Text><BeginOffset>1336</BeginOffset><EndOffset>1435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nizamname, bulaşık bir limandan gelenlerin istisnasız on gün bekletilmesini emrediyordu</Text><BeginOffset>1437</BeginOffset><EndOffset>1524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1537</BeginOffset><EndOffset>1540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nizamname, bulaşık bir limandan gelenlerin istisnasız on gün bekletilmesini emrediyordu</Text><BeginOffset>1437</BeginOffset><EndOffset>1524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uygulamada</Text><BeginOffset>1526</BeginOffset><EndOffset>1536</EndOffset></Span><Span><Text>kuralın yolcunun kesesine göre esnediği anlaşılmaktadır</Text><BeginOffset>1541</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Uygulamada ise kuralın yolcunun kesesine göre esnediği anlaşılmaktadır</Text><BeginOffset>1526</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güverte yolcuları temmuz güneşinin altında çadırlara doldurulurken iki zahire tüccarı karantinayı kendi bağ evlerinde geçirme izni almıştır</Text><BeginOffset>1598</BeginOffset><EndOffset>1737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>doldurulurken</Text><BeginOffset>1651</BeginOffset><EndOffset>1664</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki zahire tüccarı karantinayı kendi bağ evlerinde geçirme izni almıştır</Text><BeginOffset>1665</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güverte yolcuları temmuz güneşinin altında çadırlara doldurulurken</Text><BeginOffset>1598</BeginOffset><EndOffset>1664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Güverte yolcuları temmuz güneşinin altında çadırlara doldurulurken iki zahire tüccarı karantinayı kendi bağ evlerinde geçirme izni almıştır</Text><BeginOffset>1598</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâtip bu ayrıcalığı açıkça eleştirmez, yalnızca sayfanın kenarına "Allah encamını hayreyleye" yazmakla yetinir</Text><BeginOffset>1739</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>yalnızca</Text><BeginOffset>1778</BeginOffset><EndOffset>1786</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâtip bu ayrıcalığı açıkça eleştirmez</Text><BeginOffset>1739</BeginOffset><EndOffset>1776</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sayfanın kenarına "Allah encamını hayreyleye" yazmakla yetinir</Text><BeginOffset>1787</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kâtip bu ayrıcalığı açıkça eleştirmez, yalnızca sayfanın kenarına "Allah encamını hayreyleye" yazmakla yetinir</Text><BeginOffset>1739</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Endişesinde haksız değildir</Text><BeginOffset>1851</BeginOffset><EndOffset>1878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Filhakika</Text><BeginOffset>1880</BeginOffset><EndOffset>1889</EndOffset></Span></Conn>
    <Arg1><Span><Text>Endişesinde haksız değildir</Text><BeginOffset>1851</BeginOffset><EndOffset>1878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasabadaki ilk ölüm, altı gün sonra bu bağ evlerinden birinin çamaşırlarını yıkayan bir kadının hanesinde görülmüştür</Text><BeginOffset>1890</BeginOffset><EndOffset>2007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Filhakika kasabadaki ilk ölüm, altı gün sonra bu bağ evlerinden birinin çamaşırlarını yıkayan bir kadının hanesinde görülmüştür</Text><BeginOffset>1880</BeginOffset><EndOffset>2007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterde ağustos sonuna kadar 417 ölüm kayıtlıdır</Text><BeginOffset>2009</BeginOffset><EndOffset>2058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>demektir</Text><BeginOffset>2142</BeginOffset><EndOffset>2150</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defterde ağustos sonuna kadar 417 ölüm kayıtlıdır</Text><BeginOffset>2009</BeginOffset><EndOffset>2058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık altı bin nüfuslu bir yerleşim için bu, her on dört kişiden birinin kaybı demektir</Text><BeginOffset>2060</BeginOffset><EndOffset>2150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Defterde ağustos sonuna kadar 417 ölüm kayıtlıdır. Yaklaşık altı bin nüfuslu bir yerleşim için bu, her on dört kişiden birinin kaybı demektir</Text><BeginOffset>2009</BeginOffset><EndOffset>2150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçek sayı daha yüksek olmalıdır</Text><BeginOffset>2152</BeginOffset><EndOffset>2185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2187</BeginOffset><EndOffset>2191</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçek sayı daha yüksek olmalıdır</Text><BeginOffset>2152</BeginOffset><EndOffset>2185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birçok aile, evi mühürlenmesin diye cenazesini geceleyin bahçesine gömmüştür</Text><BeginOffset>2192</BeginOffset><EndOffset>2268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2223</BeginOffset><EndOffset>2227</EndOffset></Span></Conn>
    <Arg1><Span><Text>cenazesini geceleyin bahçesine gömmüştür</Text><BeginOffset>2228</BeginOffset><EndOffset>2268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evi mühürlenmesin</Text><BeginOffset>2205</BeginOffset><EndOffset>2222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gerçek sayı daha yüksek olmalıdır, zira birçok aile, evi mühürlenmesin diye cenazesini geceleyin bahçesine gömmüştür</Text><BeginOffset>2152</BeginOffset><EndOffset>2268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölümler haritaya işlendiğinde dikkat çekici bir dağılım ortaya çıkmaktadır</Text><BeginOffset>2270</BeginOffset><EndOffset>2344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>işlendiğinde</Text><BeginOffset>2287</BeginOffset><EndOffset>2299</EndOffset></Span></Conn>
    <Arg1><Span><Text>dikkat çekici bir dağılım ortaya çıkmaktadır</Text><BeginOffset>2300</BeginOffset><EndOffset>2344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölümler haritaya işlendiğinde</Text><BeginOffset>2270</BeginOffset><EndOffset>2299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ölümler haritaya işlendiğinde dikkat çekici bir dağılım ortaya çıkmaktadır</Text><BeginOffset>2270</BeginOffset><EndOffset>2344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyunu dereden alan üç aşağı mahalle, kayıpların beşte dördünü vermiştir. Dağdan künklerle gelen vakıf suyunu içen Hisar Mahallesi salgını dokuz ölüyle atlatmıştır</Text><BeginOffset>2346</BeginOffset><EndOffset>2509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Suyunu dereden alan üç aşağı mahalle, kayıpların beşte dördünü vermiştir</Text><BeginOffset>2346</BeginOffset><EndOffset>2418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağdan künklerle gelen vakıf suyunu içen Hisar Mahallesi salgını dokuz ölüyle atlatmıştır</Text><BeginOffset>2420</BeginOffset><EndOffset>2509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Suyunu dereden alan üç aşağı mahalle, kayıpların beşte dördünü vermiştir. Dağdan künklerle gelen vakıf suyunu içen Hisar Mahallesi salgını dokuz ölüyle atlatmıştır</Text><BeginOffset>2346</BeginOffset><EndOffset>2509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dönemin görevlileri hastalığı bozuk havaya bağladıklarından bu farkı tepenin rüzgârıyla açıklamışlardır</Text><BeginOffset>2511</BeginOffset><EndOffset>2614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bağladıklarından</Text><BeginOffset>2554</BeginOffset><EndOffset>2570</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu farkı tepenin rüzgârıyla açıklamışlardır</Text><BeginOffset>2571</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalığı bozuk havaya bağladıklarından</Text><BeginOffset>2531</BeginOffset><EndOffset>2570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Binaenaleyh</Text><BeginOffset>2616</BeginOffset><EndOffset>2627</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dönemin görevlileri hastalığı bozuk havaya bağladıklarından bu farkı tepenin rüzgârıyla açıklamışlardır</Text><BeginOffset>2511</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün gayretlerini sokaklarda katran yakmaya harcamışlar, dereye hiç dokunmamışlardır</Text><BeginOffset>2628</BeginOffset><EndOffset>2713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Binaenaleyh bütün gayretlerini sokaklarda katran yakmaya harcamışlar</Text><BeginOffset>2616</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dereye hiç dokunmamışlardır</Text><BeginOffset>2686</BeginOffset><EndOffset>2713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Binaenaleyh bütün gayretlerini sokaklarda katran yakmaya harcamışlar, dereye hiç dokunmamışlardır</Text><BeginOffset>2616</BeginOffset><EndOffset>2713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halkın önlemlere tepkisi, literatürde çoğunlukla kadercilikle açıklanır</Text><BeginOffset>2715</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Halkın önlemlere tepkisi, literatürde çoğunlukla kadercilikle açıklanır</Text><BeginOffset>2715</BeginOffset><EndOffset>2786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sarıliman örneği bu yorumu desteklememektedir</Text><BeginOffset>2788</BeginOffset><EndOffset>2833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sarıliman örneği bu yorumu desteklememektedir</Text><BeginOffset>2788</BeginOffset><EndOffset>2833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabalılar hastalıktan kaçmayı günah saymamış, aksine ilk fırsatta yaylalara dağılmıştır</Text><BeginOffset>2835</BeginOffset><EndOffset>2924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>aksine</Text><BeginOffset>2883</BeginOffset><EndOffset>2889</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kasabalılar hastalıktan kaçmayı günah saymamış</Text><BeginOffset>2835</BeginOffset><EndOffset>2881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk fırsatta yaylalara dağılmıştır</Text><BeginOffset>2890</BeginOffset><EndOffset>2924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Kasabalılar hastalıktan kaçmayı günah saymamış, aksine ilk fırsatta yaylalara dağılmıştır</Text><BeginOffset>2835</BeginOffset><EndOffset>2924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kordona yönelik öfkenin kaynağı inanç değil, geçim kaygısıdır</Text><BeginOffset>2926</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kordona yönelik öfkenin kaynağı inanç değil, geçim kaygısıdır</Text><BeginOffset>2926</BeginOffset><EndOffset>2987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yollar tam incir hasadı başlarken kapatıldığı için bir yıllık ürün sergilerde çürümeye terk edilmiştir</Text><BeginOffset>2989</BeginOffset><EndOffset>3091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başlarken</Text><BeginOffset>3013</BeginOffset><EndOffset>3022</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapatıldığı için</Text><BeginOffset>3023</BeginOffset><EndOffset>3039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tam incir hasadı başlarken</Text><BeginOffset>2996</BeginOffset><EndOffset>3022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3035</BeginOffset><EndOffset>3039</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yıllık ürün sergilerde çürümeye terk edilmiştir</Text><BeginOffset>3040</BeginOffset><EndOffset>3091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yollar tam incir hasadı başlarken kapatıldığı</Text><BeginOffset>2989</BeginOffset><EndOffset>3034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yollar tam incir hasadı başlarken kapatıldığı için bir yıllık ürün sergilerde çürümeye terk edilmiştir</Text><BeginOffset>2989</BeginOffset><EndOffset>3091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağustosun ikinci haftasında üç yüz kadar kadın hükümet konağının önünde toplanarak ekmek istemiştir</Text><BeginOffset>3093</BeginOffset><EndOffset>3192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>toplanarak</Text><BeginOffset>3165</BeginOffset><EndOffset>3175</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekmek istemiştir</Text><BeginOffset>3176</BeginOffset><EndOffset>3192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hükümet konağının önünde toplanarak</Text><BeginOffset>3140</BeginOffset><EndOffset>3175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>3194</BeginOffset><EndOffset>3207</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağustosun ikinci haftasında üç yüz kadar kadın hükümet konağının önünde toplanarak ekmek istemiştir</Text><BeginOffset>3093</BeginOffset><EndOffset>3192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müdür, mahsulün sirkeyle silinmiş küfeler içinde kordon hattından geçirilmesine izin vermiştir</Text><BeginOffset>3208</BeginOffset><EndOffset>3302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine müdür, mahsulün sirkeyle silinmiş küfeler içinde kordon hattından geçirilmesine izin vermiştir</Text><BeginOffset>3194</BeginOffset><EndOffset>3302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merkeze gönderilen raporlarda bu tavizden tek satırla olsun söz edilmez</Text><BeginOffset>3304</BeginOffset><EndOffset>3375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Merkeze gönderilen raporlarda bu tavizden tek satırla olsun söz edilmez</Text><BeginOffset>3304</BeginOffset><EndOffset>3375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salgın eylül yağmurlarıyla birlikte sönmüştür</Text><BeginOffset>3377</BeginOffset><EndOffset>3422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Salgın eylül yağmurlarıyla birlikte sönmüştür</Text><BeginOffset>3377</BeginOffset><EndOffset>3422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yıl kasabaya daimi bir tabip atanmış ve çadırların yerine kâgir bir bina yapılmıştır</Text><BeginOffset>3424</BeginOffset><EndOffset>3515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3468</BeginOffset><EndOffset>3470</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi yıl kasabaya daimi bir tabip atanmış</Text><BeginOffset>3424</BeginOffset><EndOffset>3467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çadırların yerine kâgir bir bina yapılmıştır</Text><BeginOffset>3471</BeginOffset><EndOffset>3515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>3517</BeginOffset><EndOffset>3526</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve çadırların yerine kâgir bir bina yapılmıştır</Text><BeginOffset>3468</BeginOffset><EndOffset>3515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bina sırasıyla kışla, tütün deposu ve ortaokul olarak kullanılacaktır</Text><BeginOffset>3527</BeginOffset><EndOffset>3599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonraları bu bina sırasıyla kışla, tütün deposu ve ortaokul olarak kullanılacaktır</Text><BeginOffset>3517</BeginOffset><EndOffset>3599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşraftan alınan borcun geri ödendiğine dair bir belgeye arşivde rastlanmamıştır</Text><BeginOffset>3601</BeginOffset><EndOffset>3680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3712</BeginOffset><EndOffset>3714</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eşraftan alınan borcun geri ödendiğine dair bir belgeye arşivde rastlanmamıştır</Text><BeginOffset>3601</BeginOffset><EndOffset>3680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hüsameddin Efendi'nin akıbeti</Text><BeginOffset>3682</BeginOffset><EndOffset>3711</EndOffset></Span><Span><Text>meçhuldür</Text><BeginOffset>3715</BeginOffset><EndOffset>3724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hüsameddin Efendi'nin akıbeti de meçhuldür</Text><BeginOffset>3682</BeginOffset><EndOffset>3724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterin son dört sayfası başka bir elin yazısıyla doldurulmuştur</Text><BeginOffset>3726</BeginOffset><EndOffset>3791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Defterin son dört sayfası başka bir elin yazısıyla doldurulmuştur</Text><BeginOffset>3726</BeginOffset><EndOffset>3791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek bir kasabadan hareketle imparatorluğun tamamı hakkında hüküm vermek elbette mümkün değildir</Text><BeginOffset>3793</BeginOffset><EndOffset>3888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>3890</BeginOffset><EndOffset>3897</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek bir kasabadan hareketle imparatorluğun tamamı hakkında hüküm vermek elbette mümkün değildir</Text><BeginOffset>3793</BeginOffset><EndOffset>3888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>incelediğimiz defter, karantinanın yukarıdan dayatılan hazır bir düzen olmadığını, memurlar ile ahali arasındaki gündelik pazarlıklarla biçimlendiğini açıkça ortaya koymaktadır</Text><BeginOffset>3898</BeginOffset><EndOffset>4074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Yine de incelediğimiz defter, karantinanın yukarıdan dayatılan hazır bir düzen olmadığını</Text><BeginOffset>3890</BeginOffset><EndOffset>3979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>memurlar ile ahali arasındaki gündelik pazarlıklarla biçimlendiğini</Text><BeginOffset>3981</BeginOffset><EndOffset>4048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yine de incelediğimiz defter, karantinanın yukarıdan dayatılan hazır bir düzen olmadığını, memurlar ile ahali arasındaki gündelik pazarlıklarla biçimlendiğini açıkça ortaya koymaktadır</Text><BeginOffset>3890</BeginOffset><EndOffset>4074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benzer defterlerin başka liman kasabalarında da tutulmuş olması kuvvetle muhtemeldir</Text><BeginOffset>4076</BeginOffset><EndOffset>4160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Benzer defterlerin başka liman kasabalarında da tutulmuş olması kuvvetle muhtemeldir</Text><BeginOffset>4076</BeginOffset><EndOffset>4160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özel ellerde ve tasnif edilmemiş taşra kütüphanelerinde bekleyen bu malzeme gün ışığına çıkarılmadıkça Osmanlı modernleşmesine dair bilgimiz başkentin kendi hakkında anlattıklarıyla sınırlı kalacaktır</Text><BeginOffset>4162</BeginOffset><EndOffset>4362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>çıkarılmadıkça</Text><BeginOffset>4250</BeginOffset><EndOffset>4264</EndOffset></Span></Conn>
    <Arg1><Span><Text>Osmanlı modernleşmesine dair bilgimiz başkentin kendi hakkında anlattıklarıyla sınırlı kalacaktır</Text><BeginOffset>4265</BeginOffset><EndOffset>4362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özel ellerde ve tasnif edilmemiş taşra kütüphanelerinde bekleyen bu malzeme gün ışığına çıkarılmadıkça</Text><BeginOffset>4162</BeginOffset><EndOffset>4264</EndOffset></Span></Arg2>
  </Relation>
</Document>
