<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir bilmeceyle başlamak istiyorum</Text><BeginOffset>25</BeginOffset><EndOffset>58</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sokağın adı Değirmen Sokağı ama ortada değirmen yok</Text><BeginOffset>60</BeginOffset><EndOffset>114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>91</BeginOffset><EndOffset>94</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sokağın adı Değirmen Sokağı</Text><BeginOffset>60</BeginOffset><EndOffset>90</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortada değirmen yok</Text><BeginOffset>95</BeginOffset><EndOffset>114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu sokağın adı Değirmen Sokağı ama ortada değirmen yok</Text><BeginOffset>60</BeginOffset><EndOffset>114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanındaki Köprübaşı Caddesi ve orada da köprü göremiyorsunuz</Text><BeginOffset>116</BeginOffset><EndOffset>176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>144</BeginOffset><EndOffset>146</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yanındaki Köprübaşı Caddesi</Text><BeginOffset>116</BeginOffset><EndOffset>143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada da köprü göremiyorsunuz</Text><BeginOffset>147</BeginOffset><EndOffset>176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Yanındaki Köprübaşı Caddesi ve orada da köprü göremiyorsunuz</Text><BeginOffset>116</BeginOffset><EndOffset>176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ikisini de su basıyor, biraz kuvvetli yağmur yağdığında</Text><BeginOffset>178</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yağdığında</Text><BeginOffset>227</BeginOffset><EndOffset>237</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her ikisini de su basıyor</Text><BeginOffset>178</BeginOffset><EndOffset>203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biraz kuvvetli yağmur yağdığında</Text><BeginOffset>205</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her ikisini de su basıyor, biraz kuvvetli yağmur yağdığında</Text><BeginOffset>178</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizce neden</Text><BeginOffset>239</BeginOffset><EndOffset>250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>245</BeginOffset><EndOffset>250</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü altlarından bir dere geçiyor</Text><BeginOffset>252</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizce neden</Text><BeginOffset>239</BeginOffset><EndOffset>250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>252</BeginOffset><EndOffset>257</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her ikisini de su basıyor, biraz kuvvetli yağmur yağdığında</Text><BeginOffset>178</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altlarından bir dere geçiyor</Text><BeginOffset>258</BeginOffset><EndOffset>286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çünkü altlarından bir dere geçiyor</Text><BeginOffset>252</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altmış yıl önce onu beton bir boruya soktuk ve üstüne otopark yaptık</Text><BeginOffset>288</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>332</BeginOffset><EndOffset>334</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altmış yıl önce onu beton bir boruya soktuk</Text><BeginOffset>288</BeginOffset><EndOffset>331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üstüne otopark yaptık</Text><BeginOffset>335</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altmış yıl önce onu beton bir boruya soktuk ve üstüne otopark yaptık</Text><BeginOffset>288</BeginOffset><EndOffset>356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O günlerde bu çok cazip bir fikirdi, su kötü koktuğu için</Text><BeginOffset>358</BeginOffset><EndOffset>415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>411</BeginOffset><EndOffset>415</EndOffset></Span></Conn>
    <Arg1><Span><Text>O günlerde bu çok cazip bir fikirdi</Text><BeginOffset>358</BeginOffset><EndOffset>393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su kötü koktuğu</Text><BeginOffset>395</BeginOffset><EndOffset>410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra da</Text><BeginOffset>417</BeginOffset><EndOffset>425</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altmış yıl önce onu beton bir boruya soktuk ve üstüne otopark yaptık. O günlerde bu çok cazip bir fikirdi, su kötü koktuğu için</Text><BeginOffset>288</BeginOffset><EndOffset>415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>derenin varlığını tamamen unuttuk</Text><BeginOffset>426</BeginOffset><EndOffset>459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>461</BeginOffset><EndOffset>464</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra da derenin varlığını tamamen unuttuk</Text><BeginOffset>417</BeginOffset><EndOffset>459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dere bizi unutmadı</Text><BeginOffset>465</BeginOffset><EndOffset>483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama dere bizi unutmadı</Text><BeginOffset>461</BeginOffset><EndOffset>483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir peyzaj mimarıyım ve kayıp dereleri arıyorum</Text><BeginOffset>485</BeginOffset><EndOffset>536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>510</BeginOffset><EndOffset>512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir peyzaj mimarıyım</Text><BeginOffset>485</BeginOffset><EndOffset>509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayıp dereleri arıyorum</Text><BeginOffset>513</BeginOffset><EndOffset>536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve kayıp dereleri arıyorum</Text><BeginOffset>510</BeginOffset><EndOffset>536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, bir çeşit dedektiflik</Text><BeginOffset>538</BeginOffset><EndOffset>565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yani, bir çeşit dedektiflik</Text><BeginOffset>538</BeginOffset><EndOffset>565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski haritaları ve tapu kayıtlarını tarıyorum</Text><BeginOffset>567</BeginOffset><EndOffset>612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Eski haritaları ve tapu kayıtlarını tarıyorum</Text><BeginOffset>567</BeginOffset><EndOffset>612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlılarla oturup konuşuyorum</Text><BeginOffset>614</BeginOffset><EndOffset>643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>625</BeginOffset><EndOffset>631</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşuyorum</Text><BeginOffset>632</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlılarla oturup</Text><BeginOffset>614</BeginOffset><EndOffset>631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>664</BeginOffset><EndOffset>666</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlılarla oturup konuşuyorum</Text><BeginOffset>614</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu zaman ağaçlar</Text><BeginOffset>645</BeginOffset><EndOffset>663</EndOffset></Span><Span><Text>ipucu veriyor</Text><BeginOffset>667</BeginOffset><EndOffset>680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Çoğu zaman ağaçlar da ipucu veriyor</Text><BeginOffset>645</BeginOffset><EndOffset>680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir sokakta söğütler sıralıysa ve bodrumlar hep küf kokuyorsa, doğru yerdesiniz</Text><BeginOffset>682</BeginOffset><EndOffset>766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sıralıysa</Text><BeginOffset>708</BeginOffset><EndOffset>717</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğru yerdesiniz</Text><BeginOffset>750</BeginOffset><EndOffset>766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir sokakta söğütler sıralıysa</Text><BeginOffset>682</BeginOffset><EndOffset>717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>718</BeginOffset><EndOffset>720</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir sokakta söğütler sıralıysa</Text><BeginOffset>682</BeginOffset><EndOffset>717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bodrumlar hep küf kokuyorsa</Text><BeginOffset>721</BeginOffset><EndOffset>748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kokuyorsa</Text><BeginOffset>739</BeginOffset><EndOffset>748</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğru yerdesiniz</Text><BeginOffset>750</BeginOffset><EndOffset>766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir sokakta söğütler sıralıysa ve bodrumlar hep küf kokuyorsa</Text><BeginOffset>682</BeginOffset><EndOffset>748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eğer bir sokakta söğütler sıralıysa ve bodrumlar hep küf kokuyorsa, doğru yerdesiniz</Text><BeginOffset>682</BeginOffset><EndOffset>766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kendiniz de deneyebilirsiniz</Text><BeginOffset>768</BeginOffset><EndOffset>801</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu kendiniz de deneyebilirsiniz</Text><BeginOffset>768</BeginOffset><EndOffset>801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece geç saatte bir rögar kapağının yanına çömelin ve kulak verin</Text><BeginOffset>803</BeginOffset><EndOffset>868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>854</BeginOffset><EndOffset>856</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece geç saatte bir rögar kapağının yanına çömelin</Text><BeginOffset>803</BeginOffset><EndOffset>853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kulak verin</Text><BeginOffset>857</BeginOffset><EndOffset>868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Gece geç saatte bir rögar kapağının yanına çömelin ve kulak verin</Text><BeginOffset>803</BeginOffset><EndOffset>868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyun şırıltısını duyacaksınız, trafik çok yoğun değilse</Text><BeginOffset>870</BeginOffset><EndOffset>926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>919</BeginOffset><EndOffset>926</EndOffset></Span></Conn>
    <Arg1><Span><Text>Suyun şırıltısını duyacaksınız</Text><BeginOffset>870</BeginOffset><EndOffset>900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>trafik çok yoğun değilse</Text><BeginOffset>902</BeginOffset><EndOffset>926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Suyun şırıltısını duyacaksınız, trafik çok yoğun değilse</Text><BeginOffset>870</BeginOffset><EndOffset>926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu şehirde dördü büyük olmak üzere yirmi üç gömülü dere buldum</Text><BeginOffset>928</BeginOffset><EndOffset>990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu şehirde dördü büyük olmak üzere yirmi üç gömülü dere buldum</Text><BeginOffset>928</BeginOffset><EndOffset>990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplam uzunlukları belediyenin sandığından üç kat fazla</Text><BeginOffset>992</BeginOffset><EndOffset>1047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Toplam uzunlukları belediyenin sandığından üç kat fazla</Text><BeginOffset>992</BeginOffset><EndOffset>1047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi yıl önce büyük bir sel oldu ve çarşıdaki bütün dükkânlar çamurla doldu</Text><BeginOffset>1049</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1082</BeginOffset><EndOffset>1084</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yedi yıl önce büyük bir sel oldu</Text><BeginOffset>1049</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çarşıdaki bütün dükkânlar çamurla doldu</Text><BeginOffset>1085</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yedi yıl önce büyük bir sel oldu ve çarşıdaki bütün dükkânlar çamurla doldu</Text><BeginOffset>1049</BeginOffset><EndOffset>1124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mühendislerin önerisi yolu kazmak ve daha geniş bir boru döşemekti</Text><BeginOffset>1126</BeginOffset><EndOffset>1192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1160</BeginOffset><EndOffset>1162</EndOffset></Span></Conn>
    <Arg1><Span><Text>yolu kazmak</Text><BeginOffset>1148</BeginOffset><EndOffset>1159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha geniş bir boru döşemekti</Text><BeginOffset>1163</BeginOffset><EndOffset>1192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1194</BeginOffset><EndOffset>1197</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mühendislerin önerisi yolu kazmak ve daha geniş bir boru döşemekti</Text><BeginOffset>1126</BeginOffset><EndOffset>1192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>borunun bir sorunu var</Text><BeginOffset>1198</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama borunun bir sorunu var</Text><BeginOffset>1194</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçi pürüzsüz ve suyu hızlandırıyor</Text><BeginOffset>1222</BeginOffset><EndOffset>1256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1235</BeginOffset><EndOffset>1237</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçi pürüzsüz</Text><BeginOffset>1222</BeginOffset><EndOffset>1234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suyu hızlandırıyor</Text><BeginOffset>1238</BeginOffset><EndOffset>1256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>1258</BeginOffset><EndOffset>1264</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçi pürüzsüz ve suyu hızlandırıyor</Text><BeginOffset>1222</BeginOffset><EndOffset>1256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çapı sabit ve yağmurla birlikte büyümüyor</Text><BeginOffset>1265</BeginOffset><EndOffset>1306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1276</BeginOffset><EndOffset>1278</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca çapı sabit</Text><BeginOffset>1258</BeginOffset><EndOffset>1275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmurla birlikte büyümüyor</Text><BeginOffset>1279</BeginOffset><EndOffset>1306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ayrıca çapı sabit ve yağmurla birlikte büyümüyor</Text><BeginOffset>1258</BeginOffset><EndOffset>1306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su kapaklardan dışarı fışkırıyor, hesabınız biraz bile yanlışsa</Text><BeginOffset>1308</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yanlışsa</Text><BeginOffset>1363</BeginOffset><EndOffset>1371</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su kapaklardan dışarı fışkırıyor</Text><BeginOffset>1308</BeginOffset><EndOffset>1340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hesabınız biraz bile yanlışsa</Text><BeginOffset>1342</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1394</BeginOffset><EndOffset>1397</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçi pürüzsüz ve suyu hızlandırıyor. Ayrıca çapı sabit ve yağmurla birlikte büyümüyor. Su kapaklardan dışarı fışkırıyor, hesabınız biraz bile yanlışsa</Text><BeginOffset>1222</BeginOffset><EndOffset>1371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açık bir dere yatağı</Text><BeginOffset>1373</BeginOffset><EndOffset>1393</EndOffset></Span><Span><Text>kıvrılır, yayılır ve suyun bir kısmını toprağa içirir</Text><BeginOffset>1398</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Açık bir dere yatağı ise kıvrılır</Text><BeginOffset>1373</BeginOffset><EndOffset>1406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yayılır</Text><BeginOffset>1408</BeginOffset><EndOffset>1415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1416</BeginOffset><EndOffset>1418</EndOffset></Span></Conn>
    <Arg1><Span><Text>yayılır</Text><BeginOffset>1408</BeginOffset><EndOffset>1415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suyun bir kısmını toprağa içirir</Text><BeginOffset>1419</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1457</BeginOffset><EndOffset>1459</EndOffset></Span></Conn>
    <Arg1><Span><Text>Açık bir dere yatağı ise kıvrılır, yayılır ve suyun bir kısmını toprağa içirir</Text><BeginOffset>1373</BeginOffset><EndOffset>1451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1453</BeginOffset><EndOffset>1456</EndOffset></Span><Span><Text>meclise gidip başka bir şey önerdik</Text><BeginOffset>1460</BeginOffset><EndOffset>1495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1468</BeginOffset><EndOffset>1473</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka bir şey önerdik</Text><BeginOffset>1474</BeginOffset><EndOffset>1495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meclise gidip</Text><BeginOffset>1460</BeginOffset><EndOffset>1473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>başka bir şey önerdik</Text><BeginOffset>1474</BeginOffset><EndOffset>1495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Betonu kırın ve dereyi serbest bırakın</Text><BeginOffset>1497</BeginOffset><EndOffset>1535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1510</BeginOffset><EndOffset>1512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Betonu kırın</Text><BeginOffset>1497</BeginOffset><EndOffset>1509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dereyi serbest bırakın</Text><BeginOffset>1513</BeginOffset><EndOffset>1535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>başka bir şey önerdik: Betonu kırın ve dereyi serbest bırakın</Text><BeginOffset>1474</BeginOffset><EndOffset>1535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salonda uzun bir sessizlik oldu, sözümü bitirdiğimde</Text><BeginOffset>1537</BeginOffset><EndOffset>1589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bitirdiğimde</Text><BeginOffset>1577</BeginOffset><EndOffset>1589</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salonda uzun bir sessizlik oldu</Text><BeginOffset>1537</BeginOffset><EndOffset>1568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sözümü bitirdiğimde</Text><BeginOffset>1570</BeginOffset><EndOffset>1589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Salonda uzun bir sessizlik oldu, sözümü bitirdiğimde</Text><BeginOffset>1537</BeginOffset><EndOffset>1589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes karşıydı ve iyi nedenleri vardı</Text><BeginOffset>1600</BeginOffset><EndOffset>1638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1616</BeginOffset><EndOffset>1618</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes karşıydı</Text><BeginOffset>1600</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi nedenleri vardı</Text><BeginOffset>1619</BeginOffset><EndOffset>1638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve iyi nedenleri vardı</Text><BeginOffset>1616</BeginOffset><EndOffset>1638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esnaf, park yeri kalmayacağından ve müşterilerin kaçacağından korkuyordu</Text><BeginOffset>1640</BeginOffset><EndOffset>1712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1673</BeginOffset><EndOffset>1675</EndOffset></Span></Conn>
    <Arg1><Span><Text>park yeri kalmayacağından</Text><BeginOffset>1647</BeginOffset><EndOffset>1672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşterilerin kaçacağından</Text><BeginOffset>1676</BeginOffset><EndOffset>1701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Esnaf, park yeri kalmayacağından ve müşterilerin kaçacağından korkuyordu</Text><BeginOffset>1640</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneler sivrisinekleri ve çocukların güvenliğini soruyordu</Text><BeginOffset>1714</BeginOffset><EndOffset>1772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1774</BeginOffset><EndOffset>1783</EndOffset></Span></Conn>
    <Arg1><Span><Text>Esnaf, park yeri kalmayacağından ve müşterilerin kaçacağından korkuyordu. Anneler sivrisinekleri ve çocukların güvenliğini soruyordu</Text><BeginOffset>1640</BeginOffset><EndOffset>1772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir hafta sonu otoparka mavi boyayla gerçek boyutta bir dere çizdik, neye benzeyeceğini göstermek için</Text><BeginOffset>1784</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1882</BeginOffset><EndOffset>1886</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden bir hafta sonu otoparka mavi boyayla gerçek boyutta bir dere çizdik</Text><BeginOffset>1774</BeginOffset><EndOffset>1851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neye benzeyeceğini göstermek</Text><BeginOffset>1853</BeginOffset><EndOffset>1881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bir hafta sonu otoparka mavi boyayla gerçek boyutta bir dere çizdik</Text><BeginOffset>1774</BeginOffset><EndOffset>1851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kenarına saksılar ve şezlonglar koyduk</Text><BeginOffset>1888</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kenarına saksılar ve şezlonglar koyduk</Text><BeginOffset>1888</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar boyanın üstünden atlıyordu, büyükler tartışırken</Text><BeginOffset>1928</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>tartışırken</Text><BeginOffset>1974</BeginOffset><EndOffset>1985</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuklar boyanın üstünden atlıyordu</Text><BeginOffset>1928</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyükler tartışırken</Text><BeginOffset>1965</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Çocuklar boyanın üstünden atlıyordu, büyükler tartışırken</Text><BeginOffset>1928</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, hayatımda gördüğüm en garip piknikti</Text><BeginOffset>1987</BeginOffset><EndOffset>2037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2039</BeginOffset><EndOffset>2042</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçekten de, hayatımda gördüğüm en garip piknikti</Text><BeginOffset>1987</BeginOffset><EndOffset>2037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pazartesi günü elimizde dokuz yüz imza vardı</Text><BeginOffset>2043</BeginOffset><EndOffset>2087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama pazartesi günü elimizde dokuz yüz imza vardı</Text><BeginOffset>2039</BeginOffset><EndOffset>2087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve burası bugünkü hali</Text><BeginOffset>2089</BeginOffset><EndOffset>2111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve burası bugünkü hali</Text><BeginOffset>2089</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göreceğiniz üzere, pek büyük bir şey değil</Text><BeginOffset>2113</BeginOffset><EndOffset>2155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Göreceğiniz üzere, pek büyük bir şey değil</Text><BeginOffset>2113</BeginOffset><EndOffset>2155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz metre uzunluğunda ve en derin yeri dizinize geliyor</Text><BeginOffset>2157</BeginOffset><EndOffset>2217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2184</BeginOffset><EndOffset>2186</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yüz metre uzunluğunda</Text><BeginOffset>2157</BeginOffset><EndOffset>2183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en derin yeri dizinize geliyor</Text><BeginOffset>2187</BeginOffset><EndOffset>2217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört yüz metre uzunluğunda ve en derin yeri dizinize geliyor</Text><BeginOffset>2157</BeginOffset><EndOffset>2217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir park ve aynı zamanda bir taşkın havuzu</Text><BeginOffset>2219</BeginOffset><EndOffset>2261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bir park ve aynı zamanda bir taşkın havuzu</Text><BeginOffset>2219</BeginOffset><EndOffset>2261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ekimde aynı şiddette bir yağmur daha yağdı. Su yükselip çimenleri kapladı ve ertesi sabah çekildi. Tek bir dükkân bile ıslanmadı</Text><BeginOffset>2263</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Geçen ekimde aynı şiddette bir yağmur daha yağdı</Text><BeginOffset>2263</BeginOffset><EndOffset>2311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su yükselip çimenleri kapladı ve ertesi sabah çekildi</Text><BeginOffset>2313</BeginOffset><EndOffset>2366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yükselip</Text><BeginOffset>2316</BeginOffset><EndOffset>2324</EndOffset></Span></Conn>
    <Arg1><Span><Text>çimenleri kapladı</Text><BeginOffset>2325</BeginOffset><EndOffset>2342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yükselip</Text><BeginOffset>2316</BeginOffset><EndOffset>2324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2343</BeginOffset><EndOffset>2345</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su yükselip çimenleri kapladı</Text><BeginOffset>2313</BeginOffset><EndOffset>2342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi sabah çekildi</Text><BeginOffset>2346</BeginOffset><EndOffset>2366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Su yükselip çimenleri kapladı ve ertesi sabah çekildi</Text><BeginOffset>2313</BeginOffset><EndOffset>2366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek bir dükkân bile ıslanmadı</Text><BeginOffset>2368</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Tek bir dükkân bile ıslanmadı</Text><BeginOffset>2368</BeginOffset><EndOffset>2397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurbağalar beklediğimizden çok önce döndü ve nereden geldiklerini hâlâ bilmiyoruz</Text><BeginOffset>2399</BeginOffset><EndOffset>2480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2441</BeginOffset><EndOffset>2443</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kurbağalar beklediğimizden çok önce döndü</Text><BeginOffset>2399</BeginOffset><EndOffset>2440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nereden geldiklerini hâlâ bilmiyoruz</Text><BeginOffset>2444</BeginOffset><EndOffset>2480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kurbağalar beklediğimizden çok önce döndü ve nereden geldiklerini hâlâ bilmiyoruz</Text><BeginOffset>2399</BeginOffset><EndOffset>2480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanıyorum ki suyla kavga etmeyen ve ona yer açan şehirler ayakta kalacak</Text><BeginOffset>2482</BeginOffset><EndOffset>2555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2516</BeginOffset><EndOffset>2518</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyla kavga etmeyen</Text><BeginOffset>2496</BeginOffset><EndOffset>2515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona yer açan</Text><BeginOffset>2519</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnanıyorum ki suyla kavga etmeyen ve ona yer açan şehirler ayakta kalacak</Text><BeginOffset>2482</BeginOffset><EndOffset>2555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokak tabelalarını okuyun, bu akşam eve yürürken</Text><BeginOffset>2557</BeginOffset><EndOffset>2605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yürürken</Text><BeginOffset>2597</BeginOffset><EndOffset>2605</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sokak tabelalarını okuyun</Text><BeginOffset>2557</BeginOffset><EndOffset>2582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu akşam eve yürürken</Text><BeginOffset>2584</BeginOffset><EndOffset>2605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sokak tabelalarını okuyun, bu akşam eve yürürken</Text><BeginOffset>2557</BeginOffset><EndOffset>2605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki sizin ayaklarınızın altında da bekleyen bir dere vardır</Text><BeginOffset>2607</BeginOffset><EndOffset>2668</EndOffset></Span></Arg2>
  </Relation>
</Document>
