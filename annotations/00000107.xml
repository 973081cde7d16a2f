<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size kötü bir haberim var</Text><BeginOffset>23</BeginOffset><EndOffset>48</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün buraya gelirken üzerinden geçtiğiniz her köprü çatlaktı</Text><BeginOffset>50</BeginOffset><EndOffset>111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gelirken</Text><BeginOffset>63</BeginOffset><EndOffset>71</EndOffset></Span></Conn>
    <Arg1><Span><Text>üzerinden geçtiğiniz her köprü çatlaktı</Text><BeginOffset>72</BeginOffset><EndOffset>111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün buraya gelirken</Text><BeginOffset>50</BeginOffset><EndOffset>71</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>151</BeginOffset><EndOffset>153</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün buraya gelirken üzerinden geçtiğiniz her köprü çatlaktı</Text><BeginOffset>50</BeginOffset><EndOffset>111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda oturduğunuz binanın kirişleri</Text><BeginOffset>113</BeginOffset><EndOffset>150</EndOffset></Span><Span><Text>çatlak</Text><BeginOffset>154</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şu anda oturduğunuz binanın kirişleri de çatlak</Text><BeginOffset>113</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkışlara doğru bakan birkaç kişi görüyorum</Text><BeginOffset>162</BeginOffset><EndOffset>205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Çıkışlara doğru bakan birkaç kişi görüyorum</Text><BeginOffset>162</BeginOffset><EndOffset>205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen kalın</Text><BeginOffset>220</BeginOffset><EndOffset>232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>234</BeginOffset><EndOffset>239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lütfen kalın</Text><BeginOffset>220</BeginOffset><EndOffset>232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi haber şu: Öyle olmaları gerekiyor</Text><BeginOffset>240</BeginOffset><EndOffset>277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>iyi haber şu: Öyle olmaları gerekiyor</Text><BeginOffset>240</BeginOffset><EndOffset>277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Betonun içindeki çelik, beton biraz çatlamadan doğru dürüst yük taşımaya başlamaz</Text><BeginOffset>279</BeginOffset><EndOffset>360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>çatlamadan</Text><BeginOffset>315</BeginOffset><EndOffset>325</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğru dürüst yük taşımaya başlamaz</Text><BeginOffset>326</BeginOffset><EndOffset>360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beton biraz çatlamadan</Text><BeginOffset>303</BeginOffset><EndOffset>325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>362</BeginOffset><EndOffset>366</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyi haber şu: Öyle olmaları gerekiyor. Betonun içindeki çelik, beton biraz çatlamadan doğru dürüst yük taşımaya başlamaz</Text><BeginOffset>240</BeginOffset><EndOffset>360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim mesleğimde soru hiçbir zaman bir şeyin çatlayıp çatlamadığı değildir</Text><BeginOffset>367</BeginOffset><EndOffset>441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>benim mesleğimde soru hiçbir zaman bir şeyin çatlayıp çatlamadığı değildir</Text><BeginOffset>367</BeginOffset><EndOffset>441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soru, o çatlağın size ne söylemeye çalıştığıdır</Text><BeginOffset>443</BeginOffset><EndOffset>490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Soru, o çatlağın size ne söylemeye çalıştığıdır</Text><BeginOffset>443</BeginOffset><EndOffset>490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki yıldır köprü denetçisiyim</Text><BeginOffset>492</BeginOffset><EndOffset>527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki yıldır köprü denetçisiyim</Text><BeginOffset>492</BeginOffset><EndOffset>527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günlerimin çoğunu bir ipin ucunda, güvercinlerin pek de hoş karşılamadığı yerlerde geçiriyorum</Text><BeginOffset>529</BeginOffset><EndOffset>623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Günlerimin çoğunu bir ipin ucunda, güvercinlerin pek de hoş karşılamadığı yerlerde geçiriyorum</Text><BeginOffset>529</BeginOffset><EndOffset>623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar lazerler ve tarayıcılarla dolu bir çantam olduğunu hayal ediyor</Text><BeginOffset>625</BeginOffset><EndOffset>697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>699</BeginOffset><EndOffset>706</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar lazerler ve tarayıcılarla dolu bir çantam olduğunu hayal ediyor</Text><BeginOffset>625</BeginOffset><EndOffset>697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en önemli aletim, hırdavatçıdan aldığım yarım kiloluk bir çekiç</Text><BeginOffset>707</BeginOffset><EndOffset>770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>en önemli aletim, hırdavatçıdan aldığım yarım kiloluk bir çekiç</Text><BeginOffset>707</BeginOffset><EndOffset>770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Betona vurursunuz ve dinlersiniz</Text><BeginOffset>772</BeginOffset><EndOffset>804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>790</BeginOffset><EndOffset>792</EndOffset></Span></Conn>
    <Arg1><Span><Text>Betona vurursunuz</Text><BeginOffset>772</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinlersiniz</Text><BeginOffset>793</BeginOffset><EndOffset>804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Betona vurursunuz ve dinlersiniz</Text><BeginOffset>772</BeginOffset><EndOffset>804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağlamsa çınlar. İçeride bir şeyler ayrılmışsa boş bir karton kutu gibi ses verir</Text><BeginOffset>806</BeginOffset><EndOffset>887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Sağlamsa</Text><BeginOffset>806</BeginOffset><EndOffset>814</EndOffset></Span></Conn>
    <Arg1><Span><Text>çınlar</Text><BeginOffset>815</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağlamsa</Text><BeginOffset>806</BeginOffset><EndOffset>814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sağlamsa çınlar</Text><BeginOffset>806</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçeride bir şeyler ayrılmışsa boş bir karton kutu gibi ses verir</Text><BeginOffset>823</BeginOffset><EndOffset>887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ayrılmışsa</Text><BeginOffset>842</BeginOffset><EndOffset>852</EndOffset></Span></Conn>
    <Arg1><Span><Text>boş bir karton kutu gibi ses verir</Text><BeginOffset>853</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçeride bir şeyler ayrılmışsa</Text><BeginOffset>823</BeginOffset><EndOffset>852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>demektir</Text><BeginOffset>942</BeginOffset><EndOffset>950</EndOffset></Span></Conn>
    <Arg1><Span><Text>Betona vurursunuz ve dinlersiniz. Sağlamsa çınlar. İçeride bir şeyler ayrılmışsa boş bir karton kutu gibi ses verir</Text><BeginOffset>772</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karpuz seçmeyi bilen herkes bu işin yarısını biliyor demektir</Text><BeginOffset>889</BeginOffset><EndOffset>950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Karpuz seçmeyi bilen herkes bu işin yarısını biliyor demektir</Text><BeginOffset>889</BeginOffset><EndOffset>950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorun, bizden yeterince olmaması</Text><BeginOffset>952</BeginOffset><EndOffset>984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sorun, bizden yeterince olmaması</Text><BeginOffset>952</BeginOffset><EndOffset>984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim bölgemde üç bin dört yüz köprü ve dokuz denetçi var</Text><BeginOffset>986</BeginOffset><EndOffset>1043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Benim bölgemde üç bin dört yüz köprü ve dokuz denetçi var</Text><BeginOffset>986</BeginOffset><EndOffset>1043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birini en iyi ihtimalle iki yılda bir, birkaç saatliğine görebiliyoruz</Text><BeginOffset>1045</BeginOffset><EndOffset>1119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her birini en iyi ihtimalle iki yılda bir, birkaç saatliğine görebiliyoruz</Text><BeginOffset>1045</BeginOffset><EndOffset>1119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuğunuzu iki yılda bir öğleden sonra gördüğünüzü ve nasıl olduğuna dair rapor yazdığınızı düşünün</Text><BeginOffset>1121</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1172</BeginOffset><EndOffset>1174</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuğunuzu iki yılda bir öğleden sonra gördüğünüzü</Text><BeginOffset>1121</BeginOffset><EndOffset>1171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nasıl olduğuna dair rapor yazdığınızı düşünün</Text><BeginOffset>1175</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çocuğunuzu iki yılda bir öğleden sonra gördüğünüzü ve nasıl olduğuna dair rapor yazdığınızı düşünün</Text><BeginOffset>1121</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük ve ünlü köprülerin üzerinde yüzlerce algılayıcı bulunur</Text><BeginOffset>1222</BeginOffset><EndOffset>1283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1285</BeginOffset><EndOffset>1290</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyük ve ünlü köprülerin üzerinde yüzlerce algılayıcı bulunur</Text><BeginOffset>1222</BeginOffset><EndOffset>1283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okul servisinin her sabah geçtiği, adı bile olmayan o otuz metrelik köy köprüsünde hiçbir şey yoktur</Text><BeginOffset>1291</BeginOffset><EndOffset>1391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1393</BeginOffset><EndOffset>1395</EndOffset></Span></Conn>
    <Arg1><Span><Text>okul servisinin her sabah geçtiği, adı bile olmayan o otuz metrelik köy köprüsünde hiçbir şey yoktur</Text><BeginOffset>1291</BeginOffset><EndOffset>1391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çökenler genellikle onlardır</Text><BeginOffset>1396</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>çökenler genellikle onlardır</Text><BeginOffset>1396</BeginOffset><EndOffset>1424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sekiz yıl önce bunlardan biri, benim imzaladığım rapordan on dört ay sonra nehre düştü</Text><BeginOffset>1426</BeginOffset><EndOffset>1512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sekiz yıl önce bunlardan biri, benim imzaladığım rapordan on dört ay sonra nehre düştü</Text><BeginOffset>1426</BeginOffset><EndOffset>1512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısıydı ve şans eseri üzerinde kimse yoktu</Text><BeginOffset>1514</BeginOffset><EndOffset>1563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1529</BeginOffset><EndOffset>1531</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısıydı</Text><BeginOffset>1514</BeginOffset><EndOffset>1528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şans eseri üzerinde kimse yoktu</Text><BeginOffset>1532</BeginOffset><EndOffset>1563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sekiz yıl önce bunlardan biri, benim imzaladığım rapordan on dört ay sonra nehre düştü. Gece yarısıydı ve şans eseri üzerinde kimse yoktu</Text><BeginOffset>1426</BeginOffset><EndOffset>1563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bahar selleri ayaklardan birinin altındaki toprağı oymuştu</Text><BeginOffset>1565</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bahar selleri ayaklardan birinin altındaki toprağı oymuştu</Text><BeginOffset>1565</BeginOffset><EndOffset>1623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben oradayken her şey yolundaydı</Text><BeginOffset>1625</BeginOffset><EndOffset>1657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>oradayken</Text><BeginOffset>1629</BeginOffset><EndOffset>1638</EndOffset></Span></Conn>
    <Arg1><Span><Text>her şey yolundaydı</Text><BeginOffset>1639</BeginOffset><EndOffset>1657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben oradayken</Text><BeginOffset>1625</BeginOffset><EndOffset>1638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>1659</BeginOffset><EndOffset>1670</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben oradayken her şey yolundaydı</Text><BeginOffset>1625</BeginOffset><EndOffset>1657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soruşturmada kimse beni suçlamadı</Text><BeginOffset>1671</BeginOffset><EndOffset>1704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1706</BeginOffset><EndOffset>1709</EndOffset></Span></Conn>
    <Arg1><Span><Text>soruşturmada kimse beni suçlamadı</Text><BeginOffset>1671</BeginOffset><EndOffset>1704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aylarca doğru dürüst uyuyamadım</Text><BeginOffset>1710</BeginOffset><EndOffset>1741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>aylarca doğru dürüst uyuyamadım</Text><BeginOffset>1710</BeginOffset><EndOffset>1741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O köprü muhtemelen haftalarca yardım istemişti ve orada onu duyacak tek bir kişi bile yoktu</Text><BeginOffset>1743</BeginOffset><EndOffset>1834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1790</BeginOffset><EndOffset>1792</EndOffset></Span></Conn>
    <Arg1><Span><Text>O köprü muhtemelen haftalarca yardım istemişti</Text><BeginOffset>1743</BeginOffset><EndOffset>1789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada onu duyacak tek bir kişi bile yoktu</Text><BeginOffset>1793</BeginOffset><EndOffset>1834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>orada onu duyacak tek bir kişi bile yoktu</Text><BeginOffset>1793</BeginOffset><EndOffset>1834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir köprü nasıl yardım ister</Text><BeginOffset>1836</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1851</BeginOffset><EndOffset>1856</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sesini kalınlaştırır</Text><BeginOffset>1871</BeginOffset><EndOffset>1891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir köprü nasıl yardım ister</Text><BeginOffset>1836</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sesini kalınlaştırır</Text><BeginOffset>1871</BeginOffset><EndOffset>1891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yapının, tıpkı bir gitar teli gibi, titreşmeyi sevdiği bir nota vardır</Text><BeginOffset>1893</BeginOffset><EndOffset>1967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her yapının, tıpkı bir gitar teli gibi, titreşmeyi sevdiği bir nota vardır</Text><BeginOffset>1893</BeginOffset><EndOffset>1967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teli gevşettiğinizde nota düşer</Text><BeginOffset>1969</BeginOffset><EndOffset>2000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gevşettiğinizde</Text><BeginOffset>1974</BeginOffset><EndOffset>1989</EndOffset></Span></Conn>
    <Arg1><Span><Text>nota düşer</Text><BeginOffset>1990</BeginOffset><EndOffset>2000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teli gevşettiğinizde</Text><BeginOffset>1969</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Aynı şekilde</Text><BeginOffset>2002</BeginOffset><EndOffset>2014</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teli gevşettiğinizde nota düşer</Text><BeginOffset>1969</BeginOffset><EndOffset>2000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir köprünün ayağı gevşediğinde onun notası da düşer</Text><BeginOffset>2016</BeginOffset><EndOffset>2068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gevşediğinde</Text><BeginOffset>2035</BeginOffset><EndOffset>2047</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun notası da düşer</Text><BeginOffset>2048</BeginOffset><EndOffset>2068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir köprünün ayağı gevşediğinde</Text><BeginOffset>2016</BeginOffset><EndOffset>2047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir köprünün ayağı gevşediğinde onun notası da düşer</Text><BeginOffset>2016</BeginOffset><EndOffset>2068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sesler kulağımızın duyamayacağı kadar pestir</Text><BeginOffset>2070</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2105</BeginOffset><EndOffset>2110</EndOffset></Span></Conn>
    <Arg1><Span><Text>pestir</Text><BeginOffset>2111</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kulağımızın duyamayacağı</Text><BeginOffset>2080</BeginOffset><EndOffset>2104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2119</BeginOffset><EndOffset>2124</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sesler kulağımızın duyamayacağı kadar pestir</Text><BeginOffset>2070</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepinizin cebinde onları duyabilen bir şey var</Text><BeginOffset>2125</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>hepinizin cebinde onları duyabilen bir şey var</Text><BeginOffset>2125</BeginOffset><EndOffset>2171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonunuzu yan çevirince ekranı döndüren o küçük parçadan bahsediyorum</Text><BeginOffset>2173</BeginOffset><EndOffset>2245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çevirince</Text><BeginOffset>2190</BeginOffset><EndOffset>2199</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekranı döndüren o küçük parçadan bahsediyorum</Text><BeginOffset>2200</BeginOffset><EndOffset>2245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonunuzu yan çevirince</Text><BeginOffset>2173</BeginOffset><EndOffset>2199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>2247</BeginOffset><EndOffset>2254</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepinizin cebinde onları duyabilen bir şey var. Telefonunuzu yan çevirince ekranı döndüren o küçük parçadan bahsediyorum</Text><BeginOffset>2125</BeginOffset><EndOffset>2245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şunu düşünmeye başladık: Her köprüden düzenli olarak kim geçiyor</Text><BeginOffset>2255</BeginOffset><EndOffset>2319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kim</Text><BeginOffset>2308</BeginOffset><EndOffset>2311</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çöp kamyonları</Text><BeginOffset>2321</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şunu düşünmeye başladık: Her köprüden düzenli olarak kim geçiyor</Text><BeginOffset>2255</BeginOffset><EndOffset>2319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hem de">
    <Conn/>
    <Arg1><Span><Text>Çöp kamyonları</Text><BeginOffset>2321</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her hafta aynı gün, aynı yoldan, üstelik harika bir yavaşlıkla</Text><BeginOffset>2337</BeginOffset><EndOffset>2399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Çöp kamyonları. Her hafta aynı gün, aynı yoldan, üstelik harika bir yavaşlıkla</Text><BeginOffset>2321</BeginOffset><EndOffset>2399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediyeye gidip kırk kamyonun zeminine eski telefonlar yapıştırmak için izin istedim</Text><BeginOffset>2401</BeginOffset><EndOffset>2486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2412</BeginOffset><EndOffset>2417</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırk kamyonun zeminine eski telefonlar yapıştırmak için izin istedim</Text><BeginOffset>2418</BeginOffset><EndOffset>2486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediyeye gidip</Text><BeginOffset>2401</BeginOffset><EndOffset>2417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2469</BeginOffset><EndOffset>2473</EndOffset></Span></Conn>
    <Arg1><Span><Text>izin istedim</Text><BeginOffset>2474</BeginOffset><EndOffset>2486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk kamyonun zeminine eski telefonlar yapıştırmak</Text><BeginOffset>2418</BeginOffset><EndOffset>2468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Belediyeye gidip kırk kamyonun zeminine eski telefonlar yapıştırmak için izin istedim</Text><BeginOffset>2401</BeginOffset><EndOffset>2486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdür bana uzaylılardan söz ediyormuşum gibi baktı</Text><BeginOffset>2488</BeginOffset><EndOffset>2538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2528</BeginOffset><EndOffset>2532</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktı</Text><BeginOffset>2533</BeginOffset><EndOffset>2538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana uzaylılardan söz ediyormuşum</Text><BeginOffset>2494</BeginOffset><EndOffset>2527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>2540</BeginOffset><EndOffset>2547</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müdür bana uzaylılardan söz ediyormuşum gibi baktı</Text><BeginOffset>2488</BeginOffset><EndOffset>2538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabul etti</Text><BeginOffset>2548</BeginOffset><EndOffset>2558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2560</BeginOffset><EndOffset>2565</EndOffset></Span></Conn>
    <Arg1><Span><Text>kabul etti</Text><BeginOffset>2548</BeginOffset><EndOffset>2558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün proje tek bir trafik lambasından daha ucuzdu</Text><BeginOffset>2566</BeginOffset><EndOffset>2616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>kabul etti, çünkü bütün proje tek bir trafik lambasından daha ucuzdu</Text><BeginOffset>2548</BeginOffset><EndOffset>2616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk veriler tam bir felaketti</Text><BeginOffset>2618</BeginOffset><EndOffset>2647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlk veriler tam bir felaketti</Text><BeginOffset>2618</BeginOffset><EndOffset>2647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Motoru, çukurları, şoförün radyosunu, kısacası köprü dışındaki her şeyi kaydetmiştik</Text><BeginOffset>2649</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2735</BeginOffset><EndOffset>2738</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk veriler tam bir felaketti. Motoru, çukurları, şoförün radyosunu, kısacası köprü dışındaki her şeyi kaydetmiştik</Text><BeginOffset>2618</BeginOffset><EndOffset>2733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gürültünün güzel bir huyu vardır</Text><BeginOffset>2739</BeginOffset><EndOffset>2771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>gürültünün güzel bir huyu vardır</Text><BeginOffset>2739</BeginOffset><EndOffset>2771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her seferinde farklıdır</Text><BeginOffset>2773</BeginOffset><EndOffset>2796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2804</BeginOffset><EndOffset>2807</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her seferinde farklıdır</Text><BeginOffset>2773</BeginOffset><EndOffset>2796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köprü</Text><BeginOffset>2798</BeginOffset><EndOffset>2803</EndOffset></Span><Span><Text>hep aynı notayı söyler</Text><BeginOffset>2808</BeginOffset><EndOffset>2830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Her seferinde farklıdır. Köprü ise hep aynı notayı söyler</Text><BeginOffset>2773</BeginOffset><EndOffset>2830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz geçişi üst üste koyarsanız gürültü kendi kendini siler ve geriye ince, temiz bir çizgi kalır</Text><BeginOffset>2832</BeginOffset><EndOffset>2928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koyarsanız</Text><BeginOffset>2852</BeginOffset><EndOffset>2862</EndOffset></Span></Conn>
    <Arg1><Span><Text>gürültü kendi kendini siler ve geriye ince, temiz bir çizgi kalır</Text><BeginOffset>2863</BeginOffset><EndOffset>2928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz geçişi üst üste koyarsanız</Text><BeginOffset>2832</BeginOffset><EndOffset>2862</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2891</BeginOffset><EndOffset>2893</EndOffset></Span></Conn>
    <Arg1><Span><Text>gürültü kendi kendini siler</Text><BeginOffset>2863</BeginOffset><EndOffset>2890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geriye ince, temiz bir çizgi kalır</Text><BeginOffset>2894</BeginOffset><EndOffset>2928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>gürültü kendi kendini siler</Text><BeginOffset>2863</BeginOffset><EndOffset>2890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geriye ince, temiz bir çizgi kalır</Text><BeginOffset>2894</BeginOffset><EndOffset>2928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>geriye ince, temiz bir çizgi kalır</Text><BeginOffset>2894</BeginOffset><EndOffset>2928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte bu, ekranda gördüğünüz çizgi</Text><BeginOffset>2930</BeginOffset><EndOffset>2963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu, ekranda gördüğünüz çizgi</Text><BeginOffset>2930</BeginOffset><EndOffset>2963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yıl boyunca dümdüz gidiyor</Text><BeginOffset>2965</BeginOffset><EndOffset>2995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2997</BeginOffset><EndOffset>3002</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yıl boyunca dümdüz gidiyor</Text><BeginOffset>2965</BeginOffset><EndOffset>2995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şurada, nisan yağmurlarının ardından aşağı doğru kıvrılıyor</Text><BeginOffset>3004</BeginOffset><EndOffset>3063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>şurada, nisan yağmurlarının ardından aşağı doğru kıvrılıyor</Text><BeginOffset>3004</BeginOffset><EndOffset>3063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu görür görmez arabaya atladım</Text><BeginOffset>3065</BeginOffset><EndOffset>3098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görür görmez</Text><BeginOffset>3070</BeginOffset><EndOffset>3082</EndOffset></Span></Conn>
    <Arg1><Span><Text>arabaya atladım</Text><BeginOffset>3083</BeginOffset><EndOffset>3098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu görür görmez</Text><BeginOffset>3065</BeginOffset><EndOffset>3082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu görür görmez arabaya atladım</Text><BeginOffset>3065</BeginOffset><EndOffset>3098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıdan bakınca köprü kusursuz görünüyordu</Text><BeginOffset>3100</BeginOffset><EndOffset>3144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bakınca</Text><BeginOffset>3110</BeginOffset><EndOffset>3117</EndOffset></Span></Conn>
    <Arg1><Span><Text>köprü kusursuz görünüyordu</Text><BeginOffset>3118</BeginOffset><EndOffset>3144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıdan bakınca</Text><BeginOffset>3100</BeginOffset><EndOffset>3117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Yukarıdan bakınca köprü kusursuz görünüyordu</Text><BeginOffset>3100</BeginOffset><EndOffset>3144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizmelerimi giyip suya girdim ve kolumu orta ayağın altına uzattım</Text><BeginOffset>3146</BeginOffset><EndOffset>3212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>giyip</Text><BeginOffset>3158</BeginOffset><EndOffset>3163</EndOffset></Span></Conn>
    <Arg1><Span><Text>suya girdim</Text><BeginOffset>3164</BeginOffset><EndOffset>3175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizmelerimi giyip</Text><BeginOffset>3146</BeginOffset><EndOffset>3163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3176</BeginOffset><EndOffset>3178</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çizmelerimi giyip suya girdim</Text><BeginOffset>3146</BeginOffset><EndOffset>3175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kolumu orta ayağın altına uzattım</Text><BeginOffset>3179</BeginOffset><EndOffset>3212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>kolumu orta ayağın altına uzattım</Text><BeginOffset>3179</BeginOffset><EndOffset>3212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Omzuma kadar girdi</Text><BeginOffset>3214</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Omzuma kadar girdi</Text><BeginOffset>3214</BeginOffset><EndOffset>3232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada toprak olması gerekiyordu</Text><BeginOffset>3234</BeginOffset><EndOffset>3265</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Omzuma kadar girdi. Orada toprak olması gerekiyordu</Text><BeginOffset>3214</BeginOffset><EndOffset>3265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolu o akşam kapattık, ardından boşluğu üç günde betonla doldurduk</Text><BeginOffset>3267</BeginOffset><EndOffset>3333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>3290</BeginOffset><EndOffset>3298</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolu o akşam kapattık</Text><BeginOffset>3267</BeginOffset><EndOffset>3288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boşluğu üç günde betonla doldurduk</Text><BeginOffset>3299</BeginOffset><EndOffset>3333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yolu o akşam kapattık, ardından boşluğu üç günde betonla doldurduk</Text><BeginOffset>3267</BeginOffset><EndOffset>3333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sonraki planlı denetime tam on bir ay vardı</Text><BeginOffset>3335</BeginOffset><EndOffset>3382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir sonraki planlı denetime tam on bir ay vardı</Text><BeginOffset>3335</BeginOffset><EndOffset>3382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi hafta yerel gazetede bizimle ilgili tek bir yazı çıktı</Text><BeginOffset>3384</BeginOffset><EndOffset>3445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ertesi hafta yerel gazetede bizimle ilgili tek bir yazı çıktı</Text><BeginOffset>3384</BeginOffset><EndOffset>3445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir okur, sapasağlam bir köprüyü kapattığımız için bize ahmak diyordu</Text><BeginOffset>3447</BeginOffset><EndOffset>3516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3493</BeginOffset><EndOffset>3497</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize ahmak diyordu</Text><BeginOffset>3498</BeginOffset><EndOffset>3516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sapasağlam bir köprüyü kapattığımız</Text><BeginOffset>3457</BeginOffset><EndOffset>3492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir okur, sapasağlam bir köprüyü kapattığımız için bize ahmak diyordu</Text><BeginOffset>3447</BeginOffset><EndOffset>3516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O mektubu çerçeveletip duvarıma astım</Text><BeginOffset>3518</BeginOffset><EndOffset>3555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çerçeveletip</Text><BeginOffset>3528</BeginOffset><EndOffset>3540</EndOffset></Span></Conn>
    <Arg1><Span><Text>duvarıma astım</Text><BeginOffset>3541</BeginOffset><EndOffset>3555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O mektubu çerçeveletip</Text><BeginOffset>3518</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>3570</BeginOffset><EndOffset>3575</EndOffset></Span></Conn>
    <Arg1><Span><Text>O mektubu çerçeveletip duvarıma astım</Text><BeginOffset>3518</BeginOffset><EndOffset>3555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakım işinde başarı tam olarak böyle görünür</Text><BeginOffset>3576</BeginOffset><EndOffset>3620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>bakım işinde başarı tam olarak böyle görünür</Text><BeginOffset>3576</BeginOffset><EndOffset>3620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey olmaz</Text><BeginOffset>3622</BeginOffset><EndOffset>3638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Hiçbir şey olmaz</Text><BeginOffset>3622</BeginOffset><EndOffset>3638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse televizyona çıkmaz, kimsenin heykeli dikilmez</Text><BeginOffset>3640</BeginOffset><EndOffset>3691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kimse televizyona çıkmaz</Text><BeginOffset>3640</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin heykeli dikilmez</Text><BeginOffset>3666</BeginOffset><EndOffset>3691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Kimse televizyona çıkmaz, kimsenin heykeli dikilmez</Text><BeginOffset>3640</BeginOffset><EndOffset>3691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir otobüs dolusu çocuk okula varır ve matematik sınavından şikâyet eder</Text><BeginOffset>3693</BeginOffset><EndOffset>3765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3729</BeginOffset><EndOffset>3731</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir otobüs dolusu çocuk okula varır</Text><BeginOffset>3693</BeginOffset><EndOffset>3728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>matematik sınavından şikâyet eder</Text><BeginOffset>3732</BeginOffset><EndOffset>3765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir otobüs dolusu çocuk okula varır ve matematik sınavından şikâyet eder</Text><BeginOffset>3693</BeginOffset><EndOffset>3765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükanne ve büyükbabalarımız bize olağanüstü bir dünya inşa etti ve bu dünyanın büyük bir kısmı şimdi aynı anda yetmiş yaşına giriyor</Text><BeginOffset>3767</BeginOffset><EndOffset>3901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3833</BeginOffset><EndOffset>3835</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyükanne ve büyükbabalarımız bize olağanüstü bir dünya inşa etti</Text><BeginOffset>3767</BeginOffset><EndOffset>3832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu dünyanın büyük bir kısmı şimdi aynı anda yetmiş yaşına giriyor</Text><BeginOffset>3836</BeginOffset><EndOffset>3901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Büyükanne ve büyükbabalarımız bize olağanüstü bir dünya inşa etti ve bu dünyanın büyük bir kısmı şimdi aynı anda yetmiş yaşına giriyor</Text><BeginOffset>3767</BeginOffset><EndOffset>3901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsini yıkıp yeniden yapacak paramız yok</Text><BeginOffset>3903</BeginOffset><EndOffset>3944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yıkıp</Text><BeginOffset>3911</BeginOffset><EndOffset>3916</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden yapacak paramız yok</Text><BeginOffset>3917</BeginOffset><EndOffset>3944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsini yıkıp</Text><BeginOffset>3903</BeginOffset><EndOffset>3916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3946</BeginOffset><EndOffset>3949</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsini yıkıp yeniden yapacak paramız yok</Text><BeginOffset>3903</BeginOffset><EndOffset>3944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşlılar için her zaman yapabileceğimiz bir şey var</Text><BeginOffset>3950</BeginOffset><EndOffset>4001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>yaşlılar için her zaman yapabileceğimiz bir şey var</Text><BeginOffset>3950</BeginOffset><EndOffset>4001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları daha sık ziyaret edebilir ve anlattıklarını dinleyebiliriz</Text><BeginOffset>4003</BeginOffset><EndOffset>4068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4036</BeginOffset><EndOffset>4038</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onları daha sık ziyaret edebilir</Text><BeginOffset>4003</BeginOffset><EndOffset>4035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlattıklarını dinleyebiliriz</Text><BeginOffset>4039</BeginOffset><EndOffset>4068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onları daha sık ziyaret edebilir ve anlattıklarını dinleyebiliriz</Text><BeginOffset>4003</BeginOffset><EndOffset>4068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4070</BeginOffset><EndOffset>4085</EndOffset></Span></Arg2>
  </Relation>
</Document>
